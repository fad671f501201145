package plyground.engine.grade;

import plyground.engine.files.Json;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes a mark as Gradescope's results.json. */
public final class Gradescope {
    private Gradescope() {}

    /** Hidden tests are shown once the teacher publishes the grades, and even then without their details. */
    public static String results(Gradebook book, Mark full) {
        Mark mark = book.forStudent(full);
        ObjectNode results = Json.mapper().createObjectNode();
        results.put("score", mark.score());
        results.put("output", Feedback.overall(mark));
        // What a student's code printed or threw must not be read as HTML.
        results.put("output_format", "text");
        results.put("test_output_format", "text");
        results.put("test_name_format", "text");
        results.put("stdout_visibility", "hidden");
        ArrayNode tests = results.putArray("tests");
        ArrayNode leaderboard = results.putArray("leaderboard");
        double visibleScore = 0;
        for (int index = 0; index < book.tests().size(); index++) {
            Gradebook.Column test = book.tests().get(index);
            Ruling ruling = mark.rulings().get(index);
            tests.addObject()
                    .put("name", test.name())
                    .put("score", ruling.score())
                    .put("max_score", test.points())
                    .put("status", ruling.passed() ? "passed" : "failed")
                    .put("output", test.about() + "\n" + Feedback.of(ruling))
                    .put("visibility", test.hidden() ? "after_published" : "visible");
            // The leaderboard is shown at once, so it holds nothing of the hidden tests.
            if (!test.hidden()) {
                visibleScore += ruling.score();
            }
            if (!test.hidden() && test.ranked()) {
                Double measure = ruling.measure();
                leaderboard
                        .addObject()
                        .put("name", test.name())
                        .put("value", measure == null ? 0 : Points.round(measure));
            }
        }
        leaderboard.addObject().put("name", "Points in visible tests").put("value", Points.round(visibleScore));
        return Json.mapper().writeValueAsString(results) + "\n";
    }
}
