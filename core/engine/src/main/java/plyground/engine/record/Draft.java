package plyground.engine.record;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A save file as it is written, before the game's rules have checked it. Its fields may come in any order. */
final class Draft {
    /** The position after so many moves from the start, on a line. */
    record Place(int line, int move) {}

    /** A move, and the line of text that it stands on. */
    record Entry(
            int textLine,
            String move,
            List<String> chance,
            @Nullable Thought thought,
            String comment,
            boolean bookmark) {}

    /** A line of play. Only the main one comes from no place. */
    record Run(int textLine, @Nullable Place from, List<Entry> entries, String end) {}

    final List<Seat> seats = new ArrayList<>();
    final List<Run> runs = new ArrayList<>();
    String game = "";
    String start = "";
    String comment = "";
    boolean bookmark;
    long seed;
    Place at = new Place(0, 0);
}
