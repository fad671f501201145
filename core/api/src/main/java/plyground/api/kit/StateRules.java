package plyground.api.kit;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.random.RandomGenerator;
import plyground.api.Game;
import plyground.api.Move;
import plyground.api.Outcome;
import plyground.api.Result;
import plyground.api.State;
import plyground.api.Trait;

/** The contract of {@link State}, checked in one position. */
record StateRules(Game<State> game, State state, Probe probe, RandomGenerator random) {
    private static final double TOLERANCE = 1e-9;
    private static final String NO_SUCH_NAME = "no-such-name";

    /** Takes moves made earlier in the game, to try them where they are not legal. */
    void check(List<Move> earlierMoves) {
        probe.require(
                state.isOver() == (state.kind() == State.Kind.OVER)
                        && state.isChance() == (state.kind() == State.Kind.CHANCE),
                "isOver() and isChance() must agree with kind()");
        probe.require(
                state.players() == 1 || game.traits().contains(Trait.OPPONENT),
                "a game with several players must have Trait.OPPONENT");
        switch (state.kind()) {
            case DECISION -> checkDecision();
            case CHANCE -> checkChance();
            case OVER -> checkEnd();
        }
        checkWrongCalls(earlierMoves);
    }

    private void checkDecision() {
        List<Move> moves = state.moves();
        probe.require(!moves.isEmpty(), "a decision must have a move; with none, kind() is OVER");
        probe.require(state.player() >= 0 && state.player() < state.players(), "player() must be below players()");
        probe.requireUnmodifiable("moves()", moves);
        probe.require(
                moves.equals(state.moves()) && moves.equals(copy().moves()),
                "moves() must list equal moves in a fixed order");
        probe.requireUsableNames("moves()", moves.stream().map(Move::notation).toList());
        probe.require(state.findMove(NO_SUCH_NAME).isEmpty(), "findMove() must find only what moves() lists");
        List<Move> some = Probe.sample(moves, random);
        for (Move move : some) {
            for (String name : spellings(move.notation())) {
                probe.require(
                        state.findMove(name).equals(Optional.of(move)),
                        "findMove(\"" + name + "\") must agree with moves()");
            }
            State before = copy();
            State next = state.play(move);
            probe.require(state.equals(before), "states must be immutable, but play() changed this one");
            probe.require(
                    next.equals(before.play(move)),
                    "playing " + move.notation() + " must always give the same state; chance belongs in outcomes()");
        }
        checkView(some);
    }

    private void checkView(List<Move> some) {
        State view = state.view();
        probe.require(
                view.player() == state.player() && view.moves().equals(state.moves()),
                "view() must keep the player and the moves");
        if (game.traits().contains(Trait.SIMULTANEOUS)) {
            long views = some.stream()
                    .map(state::play)
                    .filter(next -> next.kind() == State.Kind.DECISION && next.player() > state.player())
                    .map(State::view)
                    .distinct()
                    .count();
            probe.require(views <= 1, "the next player's view() must hide which move was chosen here");
        }
    }

    private void checkChance() {
        probe.require(game.traits().contains(Trait.CHANCE), "a game with chance nodes must have Trait.CHANCE");
        List<? extends Outcome<?>> outcomes = state.outcomes();
        probe.requireUnmodifiable("outcomes()", outcomes);
        probe.require(
                outcomes.equals(state.outcomes()) && outcomes.equals(copy().outcomes()),
                "outcomes() must list equal outcomes in a fixed order");
        probe.requireUsableNames(
                "outcomes()", outcomes.stream().map(Outcome::notation).toList());
        probe.require(
                outcomes.stream().allMatch(outcome -> outcome.probability() > 0), "each probability must be above 0");
        double sum = outcomes.stream().mapToDouble(Outcome::probability).sum();
        probe.require(Math.abs(sum - 1) < TOLERANCE, "probabilities must add up to 1, not " + sum);
        probe.require(state.findOutcome(NO_SUCH_NAME).isEmpty(), "findOutcome() must find only what outcomes() lists");
        for (Outcome<?> outcome : Probe.sample(outcomes, random)) {
            checkShortcuts(outcome, outcomes.subList(0, outcomes.indexOf(outcome)));
        }
    }

    private void checkShortcuts(Outcome<?> outcome, List<? extends Outcome<?>> before) {
        for (String name : spellings(outcome.notation())) {
            probe.require(
                    state.findOutcome(name)
                            .filter(found -> same(found, outcome))
                            .isPresent(),
                    "findOutcome(\"" + name + "\") must agree with outcomes()");
        }
        double start = before.stream().mapToDouble(Outcome::probability).sum();
        for (double share : List.of(0.01, 0.99)) {
            double draw = start + share * outcome.probability();
            probe.require(
                    same(state.outcomeAt(draw), outcome),
                    "outcomeAt(" + draw + ") must agree with outcomes(), which puts " + outcome.notation() + " there");
        }
    }

    private void checkEnd() {
        probe.require(state.moves().isEmpty(), "a finished game must have no moves");
        for (int one = 0; one < state.players(); one++) {
            for (int other = 0; other < one; other++) {
                Result result = state.result(one);
                boolean alike = result == state.result(other);
                if (state.sideOf(one) == state.sideOf(other)) {
                    probe.require(alike, "players on one side must have the same result()");
                } else {
                    probe.require(!alike || result != Result.WON, "result() must not let two sides win");
                }
            }
        }
    }

    private void checkWrongCalls(List<Move> earlierMoves) {
        if (state.isChance()) {
            probe.requireWrongCall("moves() at a chance node", state::moves);
        } else {
            probe.requireWrongCall("outcomes() away from a chance node", state::outcomes);
        }
        for (Move move : earlierMoves) {
            if (state.isChance() || !state.moves().contains(move)) {
                probe.requireWrongCall("playing the illegal move " + move.notation(), () -> state.play(move));
            }
        }
        probe.requireWrongCall("playing a move from another game", () -> state.play(() -> NO_SUCH_NAME));
    }

    private State copy() {
        return game.parse(probe.position());
    }

    private static List<String> spellings(String notation) {
        return List.of(notation, notation.toLowerCase(Locale.ROOT), notation.toUpperCase(Locale.ROOT));
    }

    /** A shortcut may multiply in another order than the list does, so probabilities may differ by rounding. */
    private static boolean same(Outcome<?> one, Outcome<?> other) {
        return one.notation().equals(other.notation())
                && one.state().equals(other.state())
                && Math.abs(one.probability() - other.probability()) < TOLERANCE;
    }
}
