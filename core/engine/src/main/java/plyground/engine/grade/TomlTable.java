package plyground.engine.grade;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import plyground.api.BadInputException;
import plyground.api.Numbers;
import tools.jackson.databind.JsonNode;

/** One table of a TOML file, whose every complaint says where it is and what would be right. */
final class TomlTable {
    private static final int MAX_TEXT = 10_000;

    private final JsonNode node;
    private final String place;

    TomlTable(JsonNode node, String place) {
        this.node = node;
        this.place = place;
        if (!node.isObject()) {
            throw refusal("it must be a table of keys and values.");
        }
    }

    String place() {
        return place;
    }

    boolean has(String key) {
        return node.has(key);
    }

    /** A number is taken as text too, since a game may be named by one. */
    String text(String key) {
        return textOf(key, value(key));
    }

    Optional<String> optionalText(String key) {
        return has(key) ? Optional.of(text(key)) : Optional.empty();
    }

    List<String> texts(String key) {
        return list(key).stream().map(value -> textOf(key, value)).toList();
    }

    boolean flag(String key) {
        if (!has(key) || !value(key).isBoolean()) {
            throw refusal("write " + key + " = true or " + key + " = false.");
        }
        return value(key).booleanValue();
    }

    long whole(String key, long least, long most) {
        JsonNode value = value(key);
        if (!value.isIntegralNumber()
                || !value.canConvertToLong()
                || value.longValue() < least
                || value.longValue() > most) {
            throw refusal(key + " must be a whole number from " + least + " to " + most + ", not " + value + ".");
        }
        return value.longValue();
    }

    double number(String key, double least, double most) {
        return numberOf(key, value(key), least, most);
    }

    List<Double> numbers(String key, double least, double most) {
        return list(key).stream()
                .map(value -> numberOf(key, value, least, most))
                .toList();
    }

    /** The values of an array, or a lone value. */
    List<JsonNode> list(String key) {
        JsonNode value = value(key);
        if (value.isArray() && value.isEmpty()) {
            throw refusal(key + " is empty.");
        }
        return value.isArray() ? List.copyOf(value.values()) : List.of(value);
    }

    /** Refuses a misspelt key, which would otherwise be passed over. */
    void allowOnly(Collection<String> keys) {
        for (String key : node.propertyNames()) {
            if (!keys.contains(key)) {
                throw refusal("there is no key \"" + key + "\" here. The keys are " + String.join(", ", keys) + ".");
            }
        }
    }

    /** Adds the place to the complaint of another reader. */
    <T> T within(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (BadInputException refused) {
            throw refusal(String.valueOf(refused.getMessage()));
        }
    }

    BadInputException refusal(String why) {
        return new BadInputException(place + ": " + why);
    }

    private JsonNode value(String key) {
        if (!has(key)) {
            throw refusal("it has no " + key + ". Add a line: " + key + " = ...");
        }
        return node.path(key);
    }

    private String textOf(String key, JsonNode value) {
        String text = value.isString() || value.isIntegralNumber() ? value.asString() : "";
        if (text.isBlank() || text.length() > MAX_TEXT) {
            throw refusal(key + " must be text in quotes, of 1 to " + MAX_TEXT + " characters.");
        }
        return text.strip();
    }

    private double numberOf(String key, JsonNode value, double least, double most) {
        double number = value.isNumber() ? Numbers.parse(value.asString()).orElse(Double.NaN) : Double.NaN;
        if (!(number >= least && number <= most)) {
            throw refusal(key + " must be a number from " + Numbers.exact(least) + " to " + Numbers.exact(most)
                    + ", not " + value + ".");
        }
        return number;
    }
}
