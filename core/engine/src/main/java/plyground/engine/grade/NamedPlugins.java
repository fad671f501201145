package plyground.engine.grade;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import plyground.api.BadInputException;
import plyground.api.Parameter;
import plyground.engine.host.Origin;
import plyground.engine.host.PluginHost;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Installed;
import plyground.engine.plugins.Lineup;
import plyground.engine.plugins.PluginInfo;
import plyground.engine.plugins.PluginInfo.Kind;
import plyground.engine.plugins.Spec;
import plyground.engine.plugins.Variant;
import plyground.engine.plugins.WeightSets;
import plyground.engine.train.Shelf;

/** Finds which of a teacher's own plugins an assignment needs. The rest, such as solutions, stay away from it. */
final class NamedPlugins {
    private NamedPlugins() {}

    /** Beside a submission they have neither trust nor the teacher's other files, and must load all the same. */
    static void checkAlone(List<Origin> needed) {
        if (needed.isEmpty()) {
            return;
        }
        try (PluginHost alone = PluginHost.of(needed.stream().map(Origin::path).toList(), Sitting.Candidate.LIMITS)) {
            alone.reload();
            for (int i = 0; i < needed.size(); i++) {
                Origin origin = alone.origins().get(i);
                if (failures(origin).size() > failures(needed.get(i)).size()) {
                    throw new BadInputException(origin.name()
                            + " cannot run beside a submission, where it is not trusted and has none of your"
                            + " other files. "
                            + failures(origin).getFirst().error());
                }
            }
        }
    }

    private static List<PluginInfo> failures(Origin origin) {
        return origin.plugins().stream().filter(plugin -> !plugin.loaded()).toList();
    }

    /** Refuses an assignment for a zip if it names a training or a set of weights, which only this computer has. */
    static void checkPortable(Assignment assignment) {
        List<String> trained = Shelf.ofUser().names();
        for (Criterion test : assignment.tests()) {
            Optional<Spec> opponent = test.goal() instanceof Goal.Score score ? score.opponent() : Optional.empty();
            Stream.concat(Stream.of(test.settings()), opponent.map(Spec::settings).stream())
                    .flatMap(settings -> settings.entrySet().stream())
                    .filter(setting -> setting.getKey().equalsIgnoreCase(WeightSets.SETTING)
                            || (setting.getKey().equalsIgnoreCase(Parameter.HEURISTIC.name())
                                    && trained.contains(setting.getValue().toLowerCase(Locale.ROOT))))
                    .findFirst()
                    .ifPresent(local -> {
                        throw new BadInputException("The test \"" + test.name() + "\" has " + local
                                + ", which is saved only on this computer. Write the weights out,"
                                + " or use a plugin's heuristic.");
                    });
        }
    }

    static List<Origin> of(Assignment assignment, PluginHost host, Variant variant) {
        Catalog catalog = host.catalog();
        Set<String> origins = new HashSet<>();
        origins.add(catalog.info(Kind.GAME, variant.game().id()).origin());
        List<Spec> strategies = new ArrayList<>();
        for (Criterion test : assignment.tests()) {
            test.search().ifPresent(search -> strategies.add(new Spec(search, test.settings())));
            if (test.goal() instanceof Goal.Score score) {
                score.opponent().ifPresent(strategies::add);
            }
            test.settings().forEach((key, id) -> {
                if (key.equalsIgnoreCase(Parameter.HEURISTIC.name())) {
                    origins.add(catalog.info(Kind.HEURISTIC, id).origin());
                }
            });
        }
        for (Spec strategy : strategies) {
            Lineup lineup = catalog.lineup(variant.game(), strategy);
            origins.add(lineup.strategy().info().origin());
            Installed heuristic = lineup.heuristic();
            if (heuristic != null
                    && lineup.settings().given(Parameter.HEURISTIC).isPresent()) {
                origins.add(heuristic.info().origin());
            }
        }
        return host.origins().stream()
                .filter(origin -> origins.contains(origin.name()))
                .toList();
    }
}
