package plyground.engine.grade;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import plyground.api.Numbers;
import plyground.engine.plugins.Spec;

/** What a test asks of a submission. */
public sealed interface Goal {
    /** Words that follow "The strategy". */
    String demand();

    /** To search as a reference algorithm does, in positions that are drawn from a seed. */
    record Agreement(String algorithm, int positions, long seed) implements Goal {
        @Override
        public String demand() {
            return "must search as " + algorithm + " does in " + count(positions, "position");
        }
    }

    /** To play a right move in each of some positions. Each earns an equal share of the points. */
    record Positions(List<Puzzle> puzzles) implements Goal {
        @Override
        public String demand() {
            return "must find the right move in " + count(puzzles.size(), "position");
        }
    }

    /**
     * To do well over the games of {@code seed}, {@code seed + 1} and so on. Each threshold that is reached earns an
     * equal share of the points.
     *
     * @param moves after how many a game is stopped, if at all
     * @param thresholds mean scores; or, against an opponent, percentages of games won, a draw being half a win
     */
    record Score(int games, long seed, OptionalInt moves, List<Double> thresholds, Optional<Spec> opponent)
            implements Goal {
        @Override
        public String demand() {
            String levels = thresholds.stream().map(this::show).collect(Collectors.joining(", then "));
            return opponent.map(rival -> "must win " + levels + " of " + count(games, "game") + " against " + rival)
                            .orElse("must average " + levels + " over " + count(games, "game"))
                    + (moves.isPresent() ? " of up to " + count(moves.getAsInt(), "move") : "");
        }

        String show(double measure) {
            return Numbers.value(measure) + (opponent.isPresent() ? "%" : "");
        }
    }

    /** A position, and the notation of each move that is right in it. */
    record Puzzle(String position, List<String> moves) {}

    private static String count(int number, String thing) {
        return number + " " + thing + (number == 1 ? "" : "s");
    }
}
