package plyground.engine.plugins;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import plyground.api.BadInputException;
import plyground.api.Game;
import plyground.api.Parameter;
import plyground.engine.files.Preferences;

/** The user's named sets of weights for one game. A spec calls one up with {@code weights=NAME}. */
public final class WeightSets {
    /** The setting that names a set. */
    public static final String SETTING = "weights";

    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N} ._-]{0,59}");

    private final Preferences preferences;
    private final String prefix;

    public WeightSets(Preferences preferences, Game<?> game) {
        this.preferences = preferences;
        this.prefix = "weights." + game.id() + ".";
    }

    /** Replaces {@code weights=NAME} with that set's heuristic and weights. What the spec itself gives wins. */
    static Spec expand(Spec spec, Game<?> game) {
        Optional<String> name = spec.settings().entrySet().stream()
                .filter(setting -> setting.getKey().equalsIgnoreCase(SETTING))
                .map(Map.Entry::getValue)
                .findFirst();
        if (name.isEmpty()) {
            return spec;
        }
        Spec expanded = new WeightSets(Preferences.load(), game).apply(name.get(), Spec.of(spec.id()));
        for (var setting : spec.without(SETTING).settings().entrySet()) {
            expanded = expanded.with(setting.getKey(), setting.getValue());
        }
        return expanded;
    }

    public Set<String> names() {
        return preferences.under(prefix).keySet();
    }

    /** Stores every weight, so that the set means the same if the heuristic's own weights change. */
    public void save(String name, String heuristic, Map<String, Double> weights) {
        if (!NAME.matcher(name).matches()) {
            throw new BadInputException("A name takes up to 60 letters, digits, spaces, dots, dashes and underscores,"
                    + " and starts with a letter or digit.");
        }
        Spec set = Spec.of(heuristic);
        for (var weight : weights.entrySet()) {
            set = set.withWeight(weight.getKey(), weight.getValue());
        }
        preferences.put(prefix + name, set.toString());
    }

    public void delete(String name) {
        preferences.remove(prefix + name);
    }

    /** The strategy with a set's heuristic and weights in place of its own. */
    public Spec apply(String name, Spec strategy) {
        Spec set = Spec.parse(preferences
                .get(prefix + name)
                .orElseThrow(() -> new BadInputException("There is no weight set \"" + name + "\" for this game. "
                        + (names().isEmpty()
                                ? "Save one from the Weights card."
                                : "Saved: " + String.join(", ", names()) + "."))));
        Spec applied = strategy.withoutWeights().with(Parameter.HEURISTIC.name(), set.id());
        for (var weight : set.settings().entrySet()) {
            applied = applied.with(weight.getKey(), weight.getValue());
        }
        return applied;
    }
}
