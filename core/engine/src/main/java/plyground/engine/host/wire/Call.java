package plyground.engine.host.wire;

import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import plyground.api.Cell;
import plyground.engine.check.Paper;
import plyground.engine.check.Report;
import plyground.engine.check.Trial;
import plyground.engine.plugins.PluginInfo;
import plyground.engine.plugins.Spec;

/** Something that a worker is asked to do, which it answers with an {@code R}. Positions are given by their encoding. */
public sealed interface Call<R>
        permits Call.Load,
                Call.Describe,
                Call.Introduce,
                Call.Prepare,
                Call.Open,
                Call.Decide,
                Call.Expand,
                Call.Cells,
                Call.Sit,
                Call.SetPaper,
                Call.Close,
                GameCall {
    /** The type {@code R}. */
    default Type answerType() {
        return Layout.argument(getClass().getGenericInterfaces()[0], 0);
    }

    /** Puts these bundles in the place of those loaded before. It runs none of their code. */
    record Load(List<Bundle> bundles) implements Call<Boolean> {}

    /** Creates a plugin and asks it about itself. */
    record Describe(Part plugin) implements Call<PluginInfo> {}

    /** Creates a game and asks what holds for all of its positions. */
    record Introduce(Part game) implements Call<Introduction> {}

    /** A game's standing answers. The names are those of its first few players and sides. */
    record Introduction(
            int suggestedDepth,
            Optional<String> suggestedRival,
            String chanceLabel,
            List<String> playerNames,
            List<String> sideNames) {}

    /** Has a built-in heuristic read its data, so that no student is charged the time. */
    record Prepare(Part heuristic) implements Call<Boolean> {}

    /** Sets a strategy up for one game, with the weights of the spec and settings that are complete. */
    record Open(Part game, Part strategy, Optional<Part> heuristic, Spec spec, Map<String, String> settings)
            implements Call<Opened> {}

    /** The heuristic's numbers. */
    record Opened(Map<String, Double> weights, double loss) {}

    /** Asks the strategy for a move. */
    record Decide(String position, long seed, int threads, boolean explain, long nodeBudget) implements Call<Decided> {}

    /** An analysis without its explanation, which {@link Expand} fetches. */
    record Decided(String best, Map<String, Double> values, String summary, long nodes, long nanos) {}

    /**
     * Works out and encodes a lazy part of the last decision's explanation. The empty path is the explanation itself,
     * and each number picks one of the suppliers in the part before.
     */
    record Expand(List<Integer> path) implements Call<byte[]> {}

    /** Asks which cells cause a term's value. */
    record Cells(String term, String position, int player) implements Call<Set<Cell>> {}

    /** Sets the strategy up anew, and observes it in one trial of a check. */
    record Sit(Open open, Trial trial, long nodeBudget) implements Call<Report> {}

    /** Sets the questions of a check, for the game with these options. */
    record SetPaper(Map<String, String> options, boolean averages) implements Call<Paper> {}

    /** Ends the game, and answers whether the worker is fit for another. */
    record Close() implements Call<Boolean> {}
}
