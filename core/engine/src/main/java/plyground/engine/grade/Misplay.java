package plyground.engine.grade;

import java.util.List;
import plyground.engine.check.Difference;

/**
 * A position in which a submission went wrong.
 *
 * @param played the notation of its move; empty if it made none
 * @param right the moves that would have been right
 * @param note what went wrong there, if the moves do not show it
 * @param rows the first node at which its search and the reference's differ, side by side
 */
public record Misplay(String position, String played, List<String> right, String note, List<Difference.Row> rows) {}
