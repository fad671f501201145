package plyground.engine.grade;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a submission did in one test.
 *
 * @param mistake why points were lost, in a few fixed words that the student's code has no say in; empty if none were
 * @param detail what happened, in full
 * @param measure the mean score or the percentage won, if games were played to their end
 * @param misplays positions in which it went wrong
 * @param replay the game that cost it most
 */
public record Ruling(
        double score,
        String mistake,
        String detail,
        @Nullable Double measure,
        List<Misplay> misplays,
        @Nullable Replay replay) {

    static Ruling passed(double points, String detail) {
        return new Ruling(points, "", detail, null, List.of(), null);
    }

    static Ruling failed(String mistake, String detail) {
        return new Ruling(0, mistake, detail, null, List.of(), null);
    }

    /** For a test that something other than the submission has spoilt, and that the teacher must look at. */
    static Ruling ungraded(String detail) {
        return failed("Could not be graded", detail);
    }

    public boolean passed() {
        return mistake.isEmpty();
    }

    /** All that a student may learn of a hidden test. */
    Ruling veiled() {
        return new Ruling(score, mistake, "", null, List.of(), null);
    }
}
