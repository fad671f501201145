package plyground.engine.train;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;
import plyground.api.BadInputException;
import plyground.engine.files.AtomicFiles;
import plyground.engine.files.FileProblems;
import plyground.engine.files.TextFiles;

/**
 * What is being trained and how far it has come, by the ids of its learner and preset.
 *
 * @param name what the heuristic is called
 */
public record Report(String name, String learner, String preset, long seed, Curve curve) {
    private static final int VERSION = 1;
    private static final int FIELDS = 5;

    /** The course that it follows, or a {@link BadInputException} if that is not installed. */
    public Course course() {
        return Course.all().stream()
                .filter(course -> course.learner().id().equals(learner)
                        && course.preset().id().equals(preset))
                .findFirst()
                .orElseThrow(() -> new BadInputException(name + " was trained by " + learner + " with the preset "
                        + preset + ", which is not installed."));
    }

    Report with(Curve later) {
        return new Report(name, learner, preset, seed, later);
    }

    void write(Path file) {
        AtomicFiles.writeString(
                file,
                String.join(
                        "\n",
                        "# Totals are games, moves, nanoseconds, the sum of the scores, and that of their squares.",
                        "version=" + VERSION,
                        "learner=" + learner,
                        "preset=" + preset,
                        "seed=" + seed,
                        "total=" + text(curve.total()),
                        "marks=" + curve.marks().stream().map(Report::text).collect(Collectors.joining(",")),
                        ""));
    }

    static Report read(String name, Path file) {
        String text = TextFiles.read(file, 1);
        var fields = new Properties();
        try {
            fields.load(new StringReader(text));
            if (Integer.parseInt(field(fields, "version")) != VERSION) {
                throw new IOException("it is from a later version of Plyground");
            }
            List<Totals> marks = Arrays.stream(field(fields, "marks").split(","))
                    .filter(mark -> !mark.isBlank())
                    .map(Report::totals)
                    .toList();
            if (marks.stream().anyMatch(mark -> mark.games() <= 0)) {
                throw new IOException("it is damaged");
            }
            Curve curve = new Curve(marks, totals(field(fields, "total")));
            long seed = Long.parseLong(field(fields, "seed"));
            return new Report(name, field(fields, "learner"), field(fields, "preset"), seed, curve);
        } catch (IllegalArgumentException damaged) {
            throw FileProblems.cannotRead(file, new IOException("it is damaged", damaged));
        } catch (IOException failure) {
            throw FileProblems.cannotRead(file, failure);
        }
    }

    private static String field(Properties fields, String key) throws IOException {
        String value = fields.getProperty(key);
        if (value == null) {
            throw new IOException("it has no " + key);
        }
        return value.strip();
    }

    private static String text(Totals totals) {
        return totals.games() + " " + totals.moves() + " " + totals.nanos() + " " + totals.scores() + " "
                + totals.squares();
    }

    private static Totals totals(String text) {
        String[] parts = text.strip().split(" +", -1);
        if (parts.length != FIELDS) {
            throw new IllegalArgumentException(text);
        }
        long[] counts =
                Arrays.stream(parts, 0, FIELDS - 1).mapToLong(Long::parseLong).toArray();
        return new Totals(counts[0], counts[1], counts[2], counts[3], Double.parseDouble(parts[FIELDS - 1]));
    }
}
