package plyground.engine.arena;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import plyground.api.BadInputException;
import plyground.api.Numbers;
import plyground.api.Parameter;
import plyground.engine.plugins.PluginInfo;
import plyground.engine.plugins.Spec;

/** The values that one setting takes in turn. */
public record Sweep(String key, List<String> values) {
    private static final Pattern RANGE = Pattern.compile("(.+?)\\.\\.(.+?)(?:/(.+))?");

    public Sweep {
        values = List.copyOf(values);
    }

    /** Reads {@code depth=1..5}, {@code weight.empty=0..4/0.5} or {@code heuristic=classic,lines}. */
    public static Sweep parse(String text) {
        String[] sides = text.split("=", 2);
        List<String> values = sides.length < 2
                ? List.of()
                : Arrays.stream(sides[1].split(","))
                        .map(String::strip)
                        .filter(item -> !item.isEmpty())
                        .flatMap(Sweep::expand)
                        .distinct()
                        .toList();
        if (sides[0].isBlank() || values.isEmpty()) {
            throw new BadInputException("A sweep is a setting and its values, such as depth=1..5,"
                    + " weight.empty=0..4/0.5 or cutoff=0,0.01, not \"" + text + "\".");
        }
        return new Sweep(sides[0].strip(), values);
    }

    /** Whether a strategy has this setting. One that has not plays once, as a baseline. */
    public boolean appliesTo(PluginInfo strategy) {
        return Spec.of(strategy.id()).with(key, "").weights().isEmpty()
                ? strategy.parameters().stream().map(Parameter::name).anyMatch(key::equalsIgnoreCase)
                : strategy.parameters().contains(Parameter.HEURISTIC);
    }

    private static Stream<String> expand(String item) {
        Matcher range = RANGE.matcher(item);
        if (!range.matches()) {
            return Stream.of(item);
        }
        BigDecimal last = number(range.group(2), item);
        BigDecimal first = number(range.group(1), item);
        BigDecimal step = range.group(3) == null ? BigDecimal.ONE : number(range.group(3), item);
        if (step.signum() <= 0 || first.compareTo(last) > 0) {
            throw new BadInputException("The range " + item + " must go upwards, in steps above 0.");
        }
        // One value past the limit is enough for the plan to refuse it.
        return Stream.iterate(first, value -> value.compareTo(last) <= 0, step::add)
                .limit(Plan.MAX_ENTRANTS + 1)
                .map(value -> value.stripTrailingZeros().toPlainString());
    }

    private static BigDecimal number(String text, String range) {
        return BigDecimal.valueOf(Numbers.parse(text)
                .orElseThrow(() -> new BadInputException("\"" + text + "\" in " + range + " is not a number.")));
    }
}
