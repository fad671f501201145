package plyground.golem.bot;

import java.util.ArrayList;
import java.util.List;
import plyground.golem.Card;
import plyground.golem.Dice;
import plyground.golem.Layout;
import plyground.golem.Program;

/** A program of the sparring bot, with the rules that it tried for each card. */
record SparPlan(Program program, List<Choice> choices) {
    /**
     * How one card was picked.
     *
     * @param verdicts the rules that were passed over, and last the one that fired
     */
    record Choice(Imagined before, List<Verdict> verdicts, Imagined after) {}

    static SparPlan make(Layout layout, int seat, Mood mood, Dice dice) {
        List<Choice> choices = new ArrayList<>();
        Imagined copy = new Imagined(layout, seat, mood, layout.robot(seat), Program.EMPTY);
        while (choices.size() < copy.robot().hand().slots()) {
            Choice choice = choose(copy, dice);
            choices.add(choice);
            copy = choice.after();
        }
        return new SparPlan(copy.laid(), choices);
    }

    private static Choice choose(Imagined copy, Dice dice) {
        List<Verdict> verdicts = new ArrayList<>();
        for (Rule rule : copy.mood().rules(copy.distance())) {
            Verdict verdict = copy.consider(rule, dice);
            verdicts.add(verdict);
            Card card = verdict.card();
            if (card != null) {
                return new Choice(copy, verdicts, copy.after(card));
            }
        }
        throw new IllegalStateException("The last rule always fires.");
    }
}
