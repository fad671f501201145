package plyground.engine.train;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import plyground.api.BadInputException;
import plyground.api.Heuristic;
import plyground.api.explain.Lazy;
import plyground.engine.plugins.Installed;
import plyground.engine.plugins.PluginInfo;
import plyground.engine.plugins.PluginInfo.Kind;

/** Offers each saved training as a heuristic of its name. Its weights are read only when it is first used. */
public final class TrainedHeuristics {
    private TrainedHeuristics() {}

    /** The heuristics on a shelf, for games among {@code plugins}. One that cannot be read is listed as failed. */
    public static List<Installed> on(Shelf shelf, List<Installed> plugins) {
        try {
            return shelf.names().stream()
                    .map(name -> install(shelf, name, plugins))
                    .toList();
        } catch (BadInputException unreadable) {
            return List.of(failed("trained", unreadable));
        }
    }

    private static Installed install(Shelf shelf, String name, List<Installed> plugins) {
        try {
            Report report = shelf.report(name).orElseThrow(() -> new BadInputException("It has been deleted."));
            Course course = report.course();
            PluginInfo game = plugins.stream()
                    .map(Installed::info)
                    .filter(info -> info.kind() == Kind.GAME
                            && info.id().equals(course.learner().game()))
                    .findFirst()
                    .orElseThrow(() -> new BadInputException("Its game is not installed."));
            String description = String.format(
                    Locale.ROOT,
                    "Trained here on %,d games. %s, %s.",
                    report.curve().total().games(),
                    course.learner().name(),
                    report.preset());
            var info = new PluginInfo(
                    Kind.HEURISTIC,
                    name,
                    name,
                    description,
                    PluginInfo.BUILT_IN,
                    game.stateType(),
                    List.of(),
                    Set.of(),
                    null,
                    null);
            Supplier<Heuristic<?>> heuristic = Lazy.of(() -> shelf.heuristic(report));
            return new Installed(
                    info, heuristic, Integer.toHexString(report.curve().total().hashCode()));
        } catch (BadInputException unusable) {
            return failed(name, unusable);
        }
    }

    private static Installed failed(String name, BadInputException why) {
        PluginInfo info =
                PluginInfo.failed(Kind.HEURISTIC, name, PluginInfo.BUILT_IN, String.valueOf(why.getMessage()));
        return new Installed(info, () -> {
            throw why;
        });
    }
}
