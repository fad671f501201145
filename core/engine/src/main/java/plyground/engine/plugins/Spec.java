package plyground.engine.plugins;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import plyground.api.BadInputException;
import plyground.api.Numbers;

/** A plugin and its settings as a user names them: {@code id} or {@code id:key=value,key=value}. */
public record Spec(String id, Map<String, String> settings) {
    /** A setting whose key is this followed by a term's name gives that term another weight. */
    public static final String WEIGHT_PREFIX = "weight.";

    public Spec {
        settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
    }

    public static Spec of(String id) {
        return new Spec(id, Map.of());
    }

    /** Reads a spec, or throws a {@link BadInputException} that says what is wrong with it. */
    public static Spec parse(String text) {
        String[] halves = text.split(":", 2);
        String id = halves[0].strip();
        if (id.isEmpty()) {
            throw new BadInputException("\"" + text + "\" names no plugin. Write id or id:key=value,key=value.");
        }
        Map<String, String> settings = new LinkedHashMap<>();
        for (String pair : halves.length == 2 ? halves[1].split(",", -1) : new String[0]) {
            if (pair.isBlank()) {
                continue;
            }
            String[] sides = pair.split("=", 2);
            String key = sides[0].strip();
            if (sides.length < 2 || key.isEmpty()) {
                throw new BadInputException("\"" + pair.strip() + "\" in \"" + text + "\" is not key=value.");
            }
            if (settings.keySet().stream().anyMatch(key::equalsIgnoreCase)) {
                throw new BadInputException("\"" + text + "\" sets " + key + " twice.");
            }
            settings.put(key, sides[1].strip());
        }
        return new Spec(id, settings);
    }

    public Spec with(String key, String value) {
        Map<String, String> changed = new LinkedHashMap<>(without(key).settings);
        changed.put(key, value);
        return new Spec(id, changed);
    }

    public Spec withWeight(String term, double weight) {
        return with(WEIGHT_PREFIX + term, Numbers.exact(weight));
    }

    public Spec without(String key) {
        Map<String, String> changed = new LinkedHashMap<>(settings);
        changed.keySet().removeIf(key::equalsIgnoreCase);
        return new Spec(id, changed);
    }

    /** The changed weights as typed, by the name of the term. */
    public Map<String, String> weights() {
        Map<String, String> weights = new LinkedHashMap<>();
        settings.forEach((key, value) -> {
            if (isWeight(key)) {
                weights.put(key.substring(WEIGHT_PREFIX.length()), value);
            }
        });
        return weights;
    }

    public Spec withoutWeights() {
        Map<String, String> changed = new LinkedHashMap<>(settings);
        changed.keySet().removeIf(Spec::isWeight);
        return new Spec(id, changed);
    }

    private static boolean isWeight(String key) {
        return key.regionMatches(true, 0, WEIGHT_PREFIX, 0, WEIGHT_PREFIX.length());
    }

    @Override
    public String toString() {
        return settings.isEmpty()
                ? id
                : settings.entrySet().stream()
                        .map(setting -> setting.getKey() + "=" + setting.getValue())
                        .collect(Collectors.joining(",", id + ":", ""));
    }
}
