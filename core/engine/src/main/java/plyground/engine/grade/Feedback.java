package plyground.engine.grade;

import java.util.ArrayList;
import java.util.List;
import plyground.api.Numbers;
import plyground.engine.check.Difference;

/** A mark's reasons as plain text, for where there is no page to show. */
public final class Feedback {
    private Feedback() {}

    /** The total, and then every test. */
    public static String inFull(Gradebook book, Mark mark) {
        List<String> parts = new ArrayList<>();
        parts.add(outOf(mark.student(), mark.score(), book.maxScore()) + "\n" + overall(mark));
        for (int test = 0; test < book.tests().size(); test++) {
            Gradebook.Column column = book.tests().get(test);
            Ruling ruling = mark.rulings().get(test);
            parts.add(outOf(column.name(), ruling.score(), column.points()) + "\n"
                    + of(ruling).indent(2));
        }
        return String.join("\n\n", parts.stream().map(String::strip).toList());
    }

    private static String outOf(String name, double score, double most) {
        return name + ": " + Numbers.value(score) + " of " + Numbers.value(most);
    }

    /** What concerns the whole submission. */
    static String overall(Mark mark) {
        List<String> lines = new ArrayList<>(List.of(mark.problem()));
        lines.addAll(mark.notes());
        if (!mark.printed().isEmpty()) {
            lines.add("Printed during the visible tests:\n" + mark.printed().replace("\r\n", "\n"));
        }
        return joined(lines);
    }

    public static String of(Ruling ruling) {
        List<String> lines = new ArrayList<>();
        lines.add(ruling.passed() ? "" : ruling.mistake() + ".");
        lines.add(ruling.detail());
        for (Misplay misplay : ruling.misplays()) {
            lines.add("In " + misplay.position() + ": " + moves(misplay));
            lines.add(misplay.note());
            misplay.rows().stream()
                    .filter(Difference.Row::differs)
                    .forEach(row -> lines.add("  " + row.label() + ": " + row.yours() + " in yours, " + row.reference()
                            + " in the reference"));
        }
        Replay replay = ruling.replay();
        if (replay != null) {
            lines.add(replay.caption() + ": seed " + replay.seed() + ", "
                    + replay.moves().count() + " moves.");
        }
        return joined(lines);
    }

    private static String moves(Misplay misplay) {
        String played = misplay.played().isEmpty() ? "it was stopped" : "it played " + misplay.played();
        return misplay.right().isEmpty()
                ? played + "."
                : played + ", and the move to play is " + String.join(" or ", misplay.right()) + ".";
    }

    private static String joined(List<String> lines) {
        return String.join("\n", lines.stream().filter(line -> !line.isEmpty()).toList());
    }
}
