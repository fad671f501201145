package plyground.ui.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static plyground.ui.grade.MixedClass.HEURISTIC;
import static plyground.ui.grade.MixedClass.RIGHT;
import static plyground.ui.grade.MixedClass.doing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import plyground.engine.files.Json;
import plyground.engine.grade.Assignment;
import plyground.engine.grade.Goal;
import plyground.engine.grade.GradebookFiles;
import plyground.engine.grade.Mark;
import plyground.engine.grade.SampleAssignment;
import plyground.ui.cli.CliRun;
import tools.jackson.databind.JsonNode;

/** Grades a small class with the sample assignment, its heuristic test included, through the command line. */
class GradingTest {
    static final String SMALL = """
            version = 1
            title = "Small"
            game = "2048"
            [[test]]
            name = "Plays"
            kind = "score"
            points = 10
            hidden = false
            settings = "depth=1"
            games = 1
            moves = 20
            seed = 1
            thresholds = [1, 1_000_000]
            """;

    private static final String LEAK = "LEAK";

    @TempDir
    static Path temp;

    private static Path sample;
    private static Path out;

    @BeforeAll
    static void gradeTheClass() throws IOException {
        sample = SampleAssignment.write(temp.resolve("hw"));
        String[] halves = Files.readString(sample).split("(?=# \\[\\[test]])", 2);
        Files.writeString(
                sample,
                halves[0] + halves[1].replaceAll("(?m)^# ", "").replace("games = 10", "games = 2\nmoves = 500"));
        Path students = Files.createDirectories(temp.resolve("class"));
        Files.writeString(Files.createDirectories(students.resolve("right")).resolve("A.java"), "package a.b;" + RIGHT);
        Files.writeString(students.resolve("right/Corner.java"), HEURISTIC);
        Files.writeString(
                students.resolve("unweighted.java"),
                RIGHT.replace("outcome.probability() * ", "1.0 / state.outcomes().size() * "));
        Files.writeString(students.resolve("=sum(1).java"), RIGHT.replace("Move best = null;", "Move best = null"));
        Files.writeString(students.resolve("leaky.java"), doing(RIGHT, """
                        String secret = (context.depth() == 3 ? "LEAK" : "<b>") + state.position();
                        System.out.println(secret);
                        if (true) throw new IllegalStateException(secret);"""));
        Files.writeString(students.resolve("essay.pdf"), "");
        out = temp.resolve("marks");
        assertThat(grade(sample, students, "--out", out).status()).isZero();
    }

    @Test
    void aMergeOfMarksRefusesTheOptionsOfAnArenaRun() {
        CliRun run = CliRun.of("merge", out, "--out", temp.resolve("merged"), "--export", temp.resolve("table.csv"));

        assertThat(run.err()).contains("are for arena runs");
        assertThat(temp.resolve("merged")).doesNotExist();
    }

    @Test
    void everyStudentHasARowWithTheSameMaximum() throws IOException {
        List<String> rows = Files.readAllLines(out.resolve("grades.csv"));
        assertThat(rows).hasSize(6);
        assertThat(rows.getFirst()).startsWith("student,score,max_score,Agrees with expectimax,");
        assertThat(rows)
                .contains("'=sum(1),0,120,0,0,0,0,0,0,0", "essay,0,120,0,0,0,0,0,0,0", "leaky,0,120,0,0,0,0,0,0,0")
                .contains("right,120,120,25,25,12,12,12,14,20");
    }

    @Test
    void eachLostMarkHasItsReason() {
        assertThat(mark(out, "unweighted").mistakes()).contains("Probabilities ignored", "No heuristic handed in");
        assertThat(mark(out, "=sum(1)").problem()).contains("does not compile", ".java:7:");
        assertThat(out.resolve("reports/unweighted.html")).content().contains("outcome.probability()", "<svg");
        assertThat(out.resolve("summary.html")).content().contains("Probabilities ignored", "teacher/right.html");
    }

    @Test
    void nothingHiddenReachesAStudent() throws IOException {
        Assignment assignment = Assignment.read(sample);
        String seed = Long.toString(((Goal.Score) assignment.tests().get(5).goal()).seed());
        String position = ((Goal.Positions) assignment.tests().get(3).goal())
                .puzzles()
                .getFirst()
                .position();
        assertThat(out.resolve("teacher/leaky.html")).content().contains(seed, position);
        for (String folder : List.of("reports", "gradescope")) {
            assertThat(contents(out.resolve(folder)).values())
                    .hasSize(5)
                    .allSatisfy(text -> assertThat(text).doesNotContain(seed, position, LEAK));
        }
        assertThat(out.resolve("reports/leaky.html"))
                .content()
                .contains("&lt;b&gt;2,16,128,512")
                .doesNotContain("<b>2,16");
    }

    @Test
    void resultsFollowGradescopesFormat() {
        JsonNode results = Json.mapper().readTree(out.resolve("gradescope/right/results.json"));
        assertThat(results.path("score").asDouble()).isEqualTo(120);
        assertThat(results.path("output").isString()).isTrue();
        assertThat(results.path("tests").get(0).propertyNames())
                .containsExactly("name", "score", "max_score", "status", "output", "visibility");
        assertThat(results.path("tests").findValuesAsString("status")).containsOnly("passed");
        assertThat(results.path("tests").findValuesAsString("visibility")).startsWith("visible", "after_published");
        assertThat(results.path("leaderboard").findValuesAsString("name"))
                .containsExactly("Plays well", "Points in visible tests");
    }

    @Test
    void loopsAndWaitsThatMakeNoObservedCallRunOutOfTime(@TempDir Path own) throws IOException {
        Path assignment = Files.writeString(own.resolve("a.toml"), SMALL + "seconds = 0.5\n");
        Path students = Files.createDirectories(own.resolve("class"));
        Files.writeString(students.resolve("clock.java"), doing(RIGHT, "while (!context.timeIsUp()) {}"));
        Files.writeString(students.resolve("dawdler.java"), doing(RIGHT, """
                        try { Thread.sleep(400); } catch (InterruptedException e) {}"""));
        assertThat(grade(assignment, students, "--out", own.resolve("out"), "--json")
                        .json())
                .hasSize(2)
                .allSatisfy(row ->
                        assertThat(row.path("mistakes").get(0).asString()).isEqualTo("Ran out of time"));
    }

    @Test
    void shardsMergeIntoExactlyTheUnshardedResult(@TempDir Path own) throws IOException {
        Path assignment = Files.writeString(own.resolve("a.toml"), SMALL);
        Path students = Files.createDirectories(own.resolve("class"));
        Files.writeString(students.resolve("ann.pdf"), "");
        Files.writeString(students.resolve("bob.java"), RIGHT);
        Files.writeString(students.resolve("cat.zip"), "");
        Path one = own.resolve("one");
        Path two = own.resolve("two");
        Path merged = own.resolve("merged");
        grade(assignment, students, "--out", own.resolve("whole"));
        grade(assignment, students, "--out", one, "--shard", "1/2");
        grade(assignment, students, "--out", two, "--shard", "2/2");

        assertThat(CliRun.of("merge", two, one, "--out", merged).status()).isZero();
        assertThat(contents(merged)).hasSize(12).isEqualTo(contents(own.resolve("whole")));
        assertThat(mark(merged, "bob").score()).isEqualTo(5);
        assertThat(merged.resolve("reports/bob.html")).content().contains("data-shapes");
        assertThat(CliRun.of("merge", one, one, "--out", merged).err()).contains("1/2 is doubled", "2/2 is missing");

        Files.delete(students.resolve("cat.zip"));
        grade(assignment, students, "--out", one, "--shard", "1/2");
        assertThat(one.resolve("reports/cat.html")).doesNotExist();
        assertThat(CliRun.of("merge", one, two, "--out", merged).err()).contains("not of the same");
    }

    @Test
    void aDuelIsScoredAgainstAnOpponentAndSeveralPluginsNeedAName(@TempDir Path own) throws IOException {
        String duel = SMALL.replace("2048", "tictactoe").replace("[1, 1_000_000]", "0") + "opponent = \"random\"\n";
        String plugin = """
                import plyground.api.*;
                public class %s implements Strategy<State> {
                    public java.util.Optional<Needs> needs() { return java.util.Optional.of(Needs.ANY_GAME); }
                    public Move choose(State state, Context context) { return state.moves().get(0); }
                }""";
        Path work = Files.createDirectories(own.resolve("ann"));
        Files.writeString(work.resolve("One.java"), plugin.formatted("One"));
        Files.writeString(work.resolve("Two.java"), plugin.formatted("Two"));
        Path assignment = Files.writeString(own.resolve("a.toml"), duel);
        assertThat(grade(assignment, work, "--single").out()).contains("ann: 0 of 10", "Any of One, Two");
        Files.writeString(assignment, "class = \"Two\"\n" + duel);
        assertThat(grade(assignment, work, "--single").out()).contains("ann: 10 of 10", "Two was graded", "It won");
    }

    private static CliRun grade(Object... arguments) {
        return CliRun.of(Stream.concat(Stream.of("grade", "--plugins", temp.resolve("hw")), Stream.of(arguments))
                .toArray());
    }

    private static Mark mark(Path folder, String student) {
        return GradebookFiles.read(folder).marks().stream()
                .filter(mark -> mark.student().equals(student))
                .findFirst()
                .orElseThrow();
    }

    static Map<Path, String> contents(Path folder) throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.put(folder.relativize(file), Files.readString(file));
            }
        }
        return contents;
    }
}
