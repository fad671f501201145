package plyground.engine.record;

import java.util.AbstractMap;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** An unmodifiable map in two arrays. A long game has one for each move, and hash maps would take most of its memory. */
final class PackedValues extends AbstractMap<String, Double> {
    private final String[] moves;
    private final double[] values;

    private PackedValues(String[] moves, double[] values) {
        this.moves = moves;
        this.values = values;
    }

    /** The entries whose values are finite. */
    static Map<String, Double> of(Map<String, Double> all) {
        String[] moves = new String[all.size()];
        double[] values = new double[all.size()];
        int count = 0;
        for (Map.Entry<String, Double> entry : all.entrySet()) {
            if (Double.isFinite(entry.getValue())) {
                moves[count] = entry.getKey();
                values[count++] = entry.getValue();
            }
        }
        return count == 0 ? Map.of() : new PackedValues(Arrays.copyOf(moves, count), Arrays.copyOf(values, count));
    }

    @Override
    public int size() {
        return moves.length;
    }

    @Override
    public void forEach(BiConsumer<? super String, ? super Double> action) {
        for (int i = 0; i < moves.length; i++) {
            action.accept(moves[i], values[i]);
        }
    }

    @Override
    public Set<Entry<String, Double>> entrySet() {
        Set<Entry<String, Double>> entries = new LinkedHashSet<>();
        forEach((move, value) -> entries.add(Map.entry(move, value)));
        return Collections.unmodifiableSet(entries);
    }
}
