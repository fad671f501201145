package plyground.golem;

import java.util.List;
import java.util.Optional;

/** One instruction of a {@link Program}. */
public enum Card {
    /** Drives one cell ahead. */
    FORWARD("Forward"),
    /** Drives one cell back. */
    BACK("Back"),
    /** Turns a quarter anticlockwise. */
    LEFT("Left"),
    /** Turns a quarter clockwise. */
    RIGHT("Right"),
    /** Hits the cell ahead. */
    ATTACK("Attack"),
    /** Takes 1 off each hit in this step. */
    DEFEND("Defend"),
    /** Does nothing. */
    WAIT("Wait");

    /** The seven cards, in the order of a hand. */
    public static final List<Card> ALL = List.of(values());

    private final String label;

    Card(String label) {
        this.label = label;
    }

    /** The card with this capital letter. */
    public static Optional<Card> of(char letter) {
        return ALL.stream().filter(card -> card.letter() == letter).findFirst();
    }

    /** Its letter in a program. */
    public char letter() {
        return label.charAt(0);
    }

    /** Its name as it is shown. */
    public String label() {
        return label;
    }
}
