package plyground.engine.host.wire;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import plyground.api.Milestone;
import plyground.api.Move;
import plyground.api.Result;
import plyground.api.State;
import plyground.api.scene.Frame;
import plyground.api.scene.Look;
import plyground.api.scene.Scene;

/** A question for an outside game. Each stands for the method of that name in its game, state or picture. */
public sealed interface GameCall<R> extends Call<R> {
    /** Names the game that the questions after it are for. */
    record Use(Part game) implements GameCall<Boolean> {}

    record Start(Map<String, String> settings, long seed) implements GameCall<Facts> {}

    record Parse(String text) implements GameCall<Facts> {}

    record Read(String text) implements GameCall<Facts> {}

    record Play(String position, String move) implements GameCall<Facts> {}

    record FindMove(String position, String notation) implements GameCall<Optional<NamedMove>> {}

    record Outcomes(String position) implements GameCall<List<Drawn>> {}

    record OutcomeAt(String position, double draw) implements GameCall<Drawn> {}

    record FindOutcome(String position, String notation) implements GameCall<Optional<Drawn>> {}

    record AutoDepth(String position) implements GameCall<Integer> {}

    record PlayerName(int player) implements GameCall<String> {}

    record SideName(int side) implements GameCall<String> {}

    record Draw(String position, Look look) implements GameCall<Scene> {}

    record Thumbnail(String position, String event) implements GameCall<Scene> {}

    record Animate(String before, String event, String after) implements GameCall<List<Frame>> {}

    record Editor(String position, String draft) implements GameCall<Optional<Scene>> {}

    /**
     * What a state says of itself, fetched in one go.
     *
     * @param view its view, if that hides anything
     * @param sides the side of each player
     * @param results each player's result, once the game is over
     */
    record Facts(
            String encoding,
            String position,
            Optional<Facts> view,
            State.Kind kind,
            int player,
            List<Integer> sides,
            long score,
            List<Result> results,
            List<NamedMove> moves,
            Optional<Milestone> milestone) {
        /** Refuses facts that contradict each other, so that nothing in the workbench trips over them. */
        public Facts {
            if (kind == State.Kind.DECISION && (moves.isEmpty() || player < 0 || player >= sides.size())) {
                throw new IllegalStateException(
                        "a decision needs a move, and a player() below players(), but " + position + " has not");
            }
            if (kind == State.Kind.OVER && results.size() != sides.size()) {
                throw new IllegalStateException("a finished game needs a result for each player");
            }
        }
    }

    record NamedMove(String notation, String label) implements Move {
        @Override
        public String toString() {
            return notation;
        }
    }

    /** A chance outcome. */
    record Drawn(String notation, double probability, Facts state) {}
}
