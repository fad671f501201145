package plyground.engine.record;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import plyground.api.BadInputException;
import plyground.api.Outcome;
import plyground.api.State;
import plyground.engine.play.Referee;

/** One way for chance to go, up to the next decision or the end, and how likely it is. */
public record Future(List<String> outcomes, double probability, State state) {
    private static final int MAX_WAYS = 200_000;

    /** Every way, in the game's order. A position that is not a chance node is its own only future. */
    public static List<Future> allOf(State state) {
        List<Future> settled = new ArrayList<>();
        Deque<Future> open = new ArrayDeque<>(List.of(new Future(List.of(), 1, state)));
        while (!open.isEmpty()) {
            Future future = open.pop();
            if (!future.state.isChance()) {
                settled.add(future);
                continue;
            }
            if (settled.size() + open.size() > MAX_WAYS || future.outcomes.size() == Referee.MAX_CHANCE_RUN) {
                throw new BadInputException("Chance has too many ways to go from " + state.position() + ".");
            }
            List<? extends Outcome<?>> outcomes = future.state.outcomes();
            for (int i = outcomes.size() - 1; i >= 0; i--) {
                open.push(future.then(outcomes.get(i)));
            }
        }
        return settled;
    }

    public Referee.Settled settled() {
        return new Referee.Settled(outcomes, state);
    }

    private Future then(Outcome<?> outcome) {
        String[] longer = outcomes.toArray(new String[outcomes.size() + 1]);
        longer[outcomes.size()] = outcome.notation();
        return new Future(List.of(longer), probability * outcome.probability(), outcome.state());
    }
}
