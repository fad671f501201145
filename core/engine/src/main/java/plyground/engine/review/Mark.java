package plyground.engine.review;

import java.util.Locale;

/** How bad a decision was. */
public enum Mark {
    NONE("", 0),
    INACCURACY("?!", 0.25),
    MISTAKE("?", 0.5),
    BLUNDER("??", 1);

    private final String symbol;
    private final double from;

    Mark(String symbol, double from) {
        this.symbol = symbol;
        this.from = from;
    }

    /** The mark for a cost, measured in the {@link Stakes} at that point of the game. */
    static Mark of(double severity) {
        Mark reached = NONE;
        for (Mark mark : values()) {
            // The margin keeps rounding from deciding a cost that is exactly at a threshold.
            reached = severity >= mark.from - 1e-9 ? mark : reached;
        }
        return reached;
    }

    public String symbol() {
        return symbol;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
