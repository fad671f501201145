package plyground.engine.grade;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The kinds of fault, in words that hold nothing of the student's own, so that they can be said of hidden tests. */
enum Trouble {
    TIME("Ran out of time", "ran out of time"),
    MEMORY("Ran out of memory", "ran out of memory"),
    STACK("Recursion that never stops", "overflowed the stack"),
    BUDGET("Searched more nodes than the budget", "went over its budget"),
    EXCEPTION("Threw an exception", "threw"),
    NO_MOVE("Returned no move", "returned null"),
    ILLEGAL_MOVE("Played an illegal move", "chose"),
    OTHER("Failed while running", "");

    private static final Pattern CAUSE = Pattern.compile("(?s).*?: it (.*)");

    final String words;
    private final String opening;

    Trouble(String words, String opening) {
        this.words = words;
        this.opening = opening;
    }

    /** The kind of a plugin's fault, by its message. */
    static Trouble of(String message) {
        Matcher match = CAUSE.matcher(message);
        String cause = match.matches() ? match.group(1) : "";
        return Arrays.stream(values())
                .filter(kind -> cause.startsWith(kind.opening))
                .findFirst()
                .orElseThrow();
    }

    /** Whether meeting it again would cost seconds, so that the test ends here. */
    boolean isCostly() {
        return this == TIME || this == MEMORY || this == STACK || this == OTHER;
    }
}
