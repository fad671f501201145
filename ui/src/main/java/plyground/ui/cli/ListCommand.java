package plyground.ui.cli;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import plyground.api.Game;
import plyground.api.Parameter;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.PluginInfo;

/** Lists the plugins. */
@Command(name = "list")
final class ListCommand implements Runnable {
    @Mixin
    final GameOption game = new GameOption();

    @Mixin
    final PluginOptions plugins = new PluginOptions();

    @Mixin
    final Output output = new Output();

    @Override
    public void run() {
        List<PluginInfo> listed = plugins.withCatalog(this::chosen);
        if (output.isJson()) {
            listed.forEach(plugin -> output.json(fields(plugin)));
            return;
        }
        var table = new Table("Kind", "Id", "Settings", "About");
        for (PluginInfo plugin : listed) {
            String about = plugin.loaded() ? plugin.description() : "Did not load: " + plugin.error();
            table.add(plugin.kind().word(), plugin.id(), String.join(",", settings(plugin)), about);
        }
        output.table(table);
    }

    private List<PluginInfo> chosen(Catalog catalog) {
        if (!game.isGiven()) {
            return catalog.plugins().stream()
                    .sorted(Comparator.comparing(PluginInfo::kind))
                    .toList();
        }
        Game<?> chosen = game.variant(catalog).game();
        return Stream.of(
                        List.of(catalog.info(PluginInfo.Kind.GAME, chosen.id())),
                        catalog.strategiesFor(chosen),
                        catalog.heuristicsFor(chosen),
                        catalog.plugins().stream()
                                .filter(plugin -> !plugin.loaded())
                                .toList())
                .flatMap(List::stream)
                .toList();
    }

    private static Map<String, Object> fields(PluginInfo plugin) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("id", plugin.id());
        fields.put("kind", plugin.kind().word());
        fields.put("name", plugin.name());
        fields.put("description", plugin.description());
        fields.put("origin", plugin.origin());
        fields.put("settings", settings(plugin));
        if (!plugin.loaded()) {
            fields.put("error", Objects.requireNonNull(plugin.error()));
        }
        return fields;
    }

    private static List<String> settings(PluginInfo plugin) {
        return plugin.parameters().stream().map(Parameter::name).toList();
    }
}
