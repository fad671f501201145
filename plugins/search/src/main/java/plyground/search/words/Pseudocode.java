package plyground.search.words;

import java.util.List;

/** The lines that a trace lights. A line may end in {@code @name}, which is not shown and by which a step finds it. */
public final class Pseudocode {
    private final List<String> lines;
    private final List<String> names;

    /** Reads a listing. */
    public Pseudocode(String listing) {
        List<String[]> parts = listing.lines().map(line -> line.split("@", 2)).toList();
        lines = parts.stream().map(part -> part[0].stripTrailing()).toList();
        names = parts.stream().map(part -> part.length > 1 ? part[1] : "").toList();
    }

    /** The lines as they are shown. */
    public List<String> lines() {
        return lines;
    }

    /** The number of a named line, counted from 0. */
    public int line(String name) {
        int line = names.indexOf(name);
        if (line < 0) {
            throw new IllegalArgumentException("The pseudocode has no line named " + name);
        }
        return line;
    }
}
