package plyground.engine.observe;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import plyground.api.Numbers;

/** One call of a plugin's own method on a node of its search. */
public final class Invocation {
    private static final double[] NO_ARGUMENTS = {};

    /** The field that holds the value in a class such as {@code record Best(Move move, double value)}. */
    private static final ClassValue<Optional<Field>> VALUE_FIELD = new ClassValue<>() {
        @Override
        protected Optional<Field> computeValue(Class<?> type) {
            return Arrays.stream(type.getDeclaredFields())
                    .filter(field -> !Modifier.isStatic(field.getModifiers()) && rank(field) > 0)
                    .max(Comparator.comparingInt(Invocation::rank))
                    .filter(Field::trySetAccessible);
        }
    };

    final Spot spot;
    final String site;
    final int workBefore;
    boolean takesMove;
    private final Recorder recorder;
    private String names = "";
    private double[] arguments = NO_ARGUMENTS;

    Invocation(Recorder recorder, Spot spot, String site) {
        this.recorder = recorder;
        this.spot = spot;
        this.site = site;
        this.workBefore = spot.work;
    }

    /** Notes one of the {@code count} numbers that were passed, whose {@code names} have commas between them. */
    public void argument(String names, int count, int index, double value) {
        if (index == 0) {
            this.names = names;
            arguments = new double[count];
        }
        arguments[index] = value;
    }

    /** Notes that the method was given a move too, and so may be valuing that move and not the state. */
    public void takesMove() {
        takesMove = true;
    }

    public void returned(double value, String returnSite) {
        recorder.returned(this, value, returnSite);
    }

    /** For a method that returns its value in a box, or together with a move. */
    public void returned(@Nullable Object result, String returnSite) {
        returned(numberIn(result), returnSite);
    }

    boolean hasArguments() {
        return arguments.length > 0;
    }

    Map<String, String> arguments() {
        Map<String, String> named = new LinkedHashMap<>();
        String[] split = names.split(",", -1);
        for (int i = 0; i < arguments.length; i++) {
            // Double.MAX_VALUE often stands for infinity, and has 309 digits.
            boolean huge = Math.abs(arguments[i]) == Double.MAX_VALUE;
            named.put(split[i], Numbers.value(huge ? arguments[i] * 2 : arguments[i]));
        }
        return named;
    }

    private static double numberIn(@Nullable Object result) {
        if (result instanceof Number number) {
            return number.doubleValue();
        }
        if (result instanceof Map.Entry<?, ?> entry) {
            return numberIn(entry.getValue() instanceof Number ? entry.getValue() : entry.getKey());
        }
        Field field = result == null ? null : VALUE_FIELD.get(result.getClass()).orElse(null);
        try {
            return field != null && field.get(result) instanceof Number number ? number.doubleValue() : Double.NaN;
        } catch (IllegalAccessException impossible) {
            throw new AssertionError("The field has been made accessible", impossible);
        }
    }

    private static int rank(Field field) {
        Class<?> type = field.getType();
        boolean fraction = type == double.class || type == Double.class || type == float.class;
        boolean named = field.getName().matches("(?i).*(value|score|utility).*");
        return (fraction ? 2 : 0) + (named ? 1 : 0);
    }
}
