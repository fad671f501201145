package plyground.engine.grade;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import plyground.api.Parameter;
import plyground.engine.host.Origin;
import plyground.engine.host.PluginHost;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Installed;
import plyground.engine.plugins.Lineup;
import plyground.engine.plugins.PluginInfo.Kind;
import plyground.engine.plugins.Spec;
import plyground.engine.plugins.Variant;

/** Finds which of a teacher's own plugins an assignment needs. The rest, such as solutions, stay away from it. */
final class NamedPlugins {
    private NamedPlugins() {}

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
