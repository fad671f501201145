package plyground.ui.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import plyground.api.Numbers;
import plyground.engine.grade.Feedback;
import plyground.engine.grade.Gradebook;
import plyground.engine.grade.Mark;
import plyground.ui.grade.report.MarksFolder;

/** Prints marks, for {@code grade} and {@code merge}. */
final class GradeReport {
    private GradeReport() {}

    /** A line a student. */
    static void give(Gradebook book, MarksFolder folder, Output output) {
        if (output.isJson()) {
            book.marks().forEach(mark -> output.json(fields(book, mark)));
        } else {
            Table table = new Table("Student", "Score", "Of", "Points lost for");
            for (Mark mark : book.marks()) {
                table.add(
                        mark.student(),
                        Numbers.value(mark.score()),
                        Numbers.value(book.maxScore()),
                        String.join("; ", mark.mistakes()));
            }
            output.table(table);
        }
        output.flush();
        book.leftOut().forEach(file -> output.note(printable("Not graded, as no student's: " + file)));
        output.note("Graded " + book.marks().size() + ". See " + folder.summary());
    }

    /** Every test with its reasons. */
    static void giveInFull(Gradebook book, Output output) {
        for (Mark mark : book.marks()) {
            if (output.isJson()) {
                output.json(fields(book, mark));
            } else {
                printable(Feedback.inFull(book, mark)).lines().forEach(output::line);
            }
        }
    }

    private static Map<String, Object> fields(Gradebook book, Mark mark) {
        Map<String, Object> tests = new LinkedHashMap<>();
        IntStream.range(0, book.tests().size())
                .forEach(test -> tests.put(
                        book.tests().get(test).name(), mark.rulings().get(test).score()));
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("student", mark.student());
        fields.put("score", mark.score());
        fields.put("max_score", book.maxScore());
        fields.put("tests", tests);
        fields.put("mistakes", mark.mistakes());
        return fields;
    }

    /** A student's text must not steer the terminal. */
    private static String printable(String text) {
        return text.replaceAll("[\\p{Cc}&&[^\\n\\t]]", " ");
    }
}
