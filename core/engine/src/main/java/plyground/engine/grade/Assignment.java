package plyground.engine.grade;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import plyground.api.BadInputException;
import plyground.engine.plugins.Spec;

/**
 * What an assignment.toml asks for.
 *
 * @param preferred the plugin to grade in a submission that holds several
 * @param toml the file's text
 * @param visibleToml the assignment with no hidden test and none of the file's comments, for students
 */
public record Assignment(
        String title, Spec game, Optional<String> preferred, List<Criterion> tests, String toml, String visibleToml) {
    public static final String FILE_NAME = "assignment.toml";

    /**
     * Reads an assignment.toml, or the one in a folder.
     *
     * @throws BadInputException naming the test and the key that is wrong
     */
    public static Assignment read(Path path) {
        return AssignmentReader.read(path);
    }

    /** What students may see and run. */
    public Assignment visiblePart() {
        List<Criterion> visible = tests.stream().filter(test -> !test.hidden()).toList();
        if (visible.isEmpty()) {
            throw new BadInputException("\"" + title + "\" has no visible test.");
        }
        return new Assignment(title, game, preferred, visible, visibleToml, visibleToml);
    }

    public double maxScore() {
        return Points.sum(tests.stream().mapToDouble(Criterion::points));
    }
}
