package plyground.golem;

import java.util.List;

/** One of a robot's three systems. Each point of damage breaks one. */
public enum Part {
    /** Without it, a robot lays three cards instead of four. */
    CPU('c', "CPU"),
    /** Without it, a robot cannot drive back. */
    CHASSIS('h', "chassis"),
    /** Without it, an attack hits for 1 instead of 2. */
    WEAPON('w', "weapon");

    /** The three systems, in the order of the notation. */
    public static final List<Part> ALL = List.of(values());

    private final char letter;
    private final String word;

    Part(char letter, String word) {
        this.letter = letter;
        this.word = word;
    }

    /** Its letter in a position. */
    public char letter() {
        return letter;
    }

    /** Its name in a sentence. */
    public String word() {
        return word;
    }

    int bit() {
        return switch (this) {
            case CPU -> 1;
            case CHASSIS -> 2;
            case WEAPON -> 4;
        };
    }
}
