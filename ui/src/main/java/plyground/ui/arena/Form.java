package plyground.ui.arena;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import plyground.api.BadInputException;
import plyground.api.Game;
import plyground.api.Parameter;
import plyground.api.State;
import plyground.engine.arena.Plan;
import plyground.engine.arena.Sweep;
import plyground.engine.files.Preferences;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.PluginInfo;
import plyground.engine.plugins.Spec;

/**
 * What the user has set up, as it is remembered between sittings. It is checked only when it is run.
 *
 * @param sweep the setting to sweep; empty for none
 */
record Form(Spec game, List<Spec> strategies, String sweep, String values, String games, String seed) {
    private static final String PREFIX = "arena.";

    /** The game's usual strategy against a shallower search, or else against another strategy. */
    static Form usual(Catalog catalog, Spec game) {
        Game<State> rules = catalog.game(game.id());
        Spec first = catalog.defaultStrategy(rules);
        boolean searches =
                catalog.info(PluginInfo.Kind.STRATEGY, first.id()).parameters().contains(Parameter.DEPTH);
        Spec second = searches && rules.suggestedDepth() > 1
                ? first.with(Parameter.DEPTH.name(), "1")
                : catalog.strategiesFor(rules).stream()
                        .map(info -> Spec.of(info.id()))
                        .filter(other -> !other.equals(first))
                        .findFirst()
                        .orElse(first);
        return new Form(game, List.of(first, second), "", "", "100", "1");
    }

    /** The form as it was last run, if its game is still installed. */
    static Optional<Form> remembered(Preferences preferences, Catalog catalog) {
        Map<String, String> kept = preferences.under(PREFIX);
        try {
            return Optional.of(new Form(
                    catalog.variant(Spec.parse(kept.getOrDefault("game", ""))).spec(),
                    kept.getOrDefault("strategies", "").lines().map(Spec::parse).toList(),
                    kept.getOrDefault("sweep", ""),
                    kept.getOrDefault("values", ""),
                    kept.getOrDefault("games", ""),
                    kept.getOrDefault("seed", "")));
        } catch (BadInputException noneOrGone) {
            return Optional.empty();
        }
    }

    void remember(Preferences preferences) {
        preferences.put(PREFIX + "game", game.toString());
        preferences.put(
                PREFIX + "strategies", strategies.stream().map(Spec::toString).collect(Collectors.joining("\n")));
        preferences.put(PREFIX + "sweep", sweep);
        preferences.put(PREFIX + "values", values);
        preferences.put(PREFIX + "games", games);
        preferences.put(PREFIX + "seed", seed);
    }

    /** The run that this asks for, or a {@link BadInputException} that says what is wrong. */
    Plan plan(Catalog catalog) {
        long count = whole(games, "games.problem");
        if (count < 1 || count > Plan.MAX_GAMES) {
            throw new BadInputException(ArenaFeature.TEXT.get("games.problem", games, Plan.MAX_GAMES));
        }
        Sweep swept = sweep.isEmpty() ? null : Sweep.parse(sweep + "=" + values);
        return Plan.of(catalog, catalog.variant(game), strategies, swept, (int) count, whole(seed, "seed.problem"));
    }

    private static long whole(String text, String problem) {
        try {
            // People group the digits of a large number, and so does the list of games.
            return Long.parseLong(text.strip().replaceAll("[,._ '](?=\\d{3}(\\D|$))", ""));
        } catch (NumberFormatException notWhole) {
            throw new BadInputException(ArenaFeature.TEXT.get(problem, text, Plan.MAX_GAMES), notWhole);
        }
    }
}
