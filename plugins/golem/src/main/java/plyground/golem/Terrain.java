package plyground.golem;

import java.util.List;
import java.util.Locale;
import plyground.api.BadInputException;

/** What a cell of the field is made of. */
public enum Terrain {
    /** Open ground. */
    GROUND('.'),
    /** Stops every drive. */
    STONE('#'),
    /** Costs a robot that drives in one point of damage. */
    WATER('~'),
    /** Can be pushed or smashed. */
    BARREL('o'),
    /** A barrel in water, which carries a robot. */
    BRIDGE('=');

    private static final List<Terrain> ALL = List.of(values());

    private final char symbol;

    Terrain(char symbol) {
        this.symbol = symbol;
    }

    static Terrain of(char symbol) {
        for (Terrain terrain : ALL) {
            if (terrain.symbol == symbol) {
                return terrain;
            }
        }
        throw new BadInputException(
                "\"" + symbol + "\" is not terrain. Use . for ground, # stone, ~ water, o barrel and = bridge.");
    }

    /** Its character in a position. */
    public char symbol() {
        return symbol;
    }

    /** Whether a robot can stand on it. */
    public boolean isWalkable() {
        return this == GROUND || this == BRIDGE;
    }

    /** Its name in a sentence. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
