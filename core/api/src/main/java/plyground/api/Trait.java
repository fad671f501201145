package plyground.api;

/** A feature of a game that decides which strategies can play it. */
public enum Trait {
    /** Some positions are chance nodes. */
    CHANCE("chance"),
    /** There is more than one player. */
    OPPONENT("an opponent"),
    /** Players choose at the same time, each unaware of the others' choices. */
    SIMULTANEOUS("simultaneous turns");

    private final String phrase;

    Trait(String phrase) {
        this.phrase = phrase;
    }

    /** Words that finish the sentence "The game has ...". */
    String phrase() {
        return phrase;
    }
}
