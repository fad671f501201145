package plyground.ui.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import plyground.engine.grade.Assignment;
import plyground.engine.grade.Autograder;
import plyground.engine.grade.ClassBundle;
import plyground.engine.grade.Grader;
import plyground.engine.host.PluginHost;
import plyground.ui.cli.CliRun;

/** The zip for a class, and the one for Gradescope. */
class ZipsTest {
    private static final long SEED = 123_456_789_012_345_678L;

    @TempDir
    static Path temp;

    private static Path plugins;
    private static Path jar;
    private static PluginHost host;
    private static Assignment assignment;

    @BeforeAll
    static void setUpATeacher() throws IOException {
        plugins = Files.createDirectories(temp.resolve("plugins"));
        Files.writeString(plugins.resolve("Solution.java"), MixedClass.RIGHT);
        Files.writeString(plugins.resolve("Corner.java"), MixedClass.HEURISTIC);
        jar = Files.writeString(temp.resolve("product.jar"), "the product");
        String visible = GradingTest.SMALL.replace("depth=1", "heuristic=Corner");
        String hidden = visible.substring(visible.indexOf("[[test]]"))
                .replace("Plays", "Secret")
                .replace("false", "true")
                .replace("seed = 1", "seed = " + SEED);
        assignment = Assignment.read(Files.writeString(temp.resolve("a.toml"), "# " + SEED + "\n" + visible + hidden));
        host = new PluginHost(plugins);
        host.reload();
    }

    @AfterAll
    static void closeTheHost() {
        host.close();
    }

    @Test
    void theClassGetsWhatWasChosenAndNothingHidden() throws IOException {
        Path zip = temp.resolve("class.zip");
        bundle(List.of(plugins.resolve("Corner.java")), List.of(lesson(1))).write(host, jar, zip);
        try (FileSystem inside = FileSystems.newFileSystem(zip)) {
            Map<Path, String> files = GradingTest.contents(inside.getPath("/Plyground"));
            assertThat(files.keySet())
                    .map(Path::toString)
                    .containsExactlyInAnyOrder(
                            "README.txt",
                            "plyground.jar",
                            "plyground-data/plugins/Corner.java",
                            "plyground-data/data/assignment.toml",
                            "plyground-data/data/lessons/lesson.json");
            assertThat(String.join("", files.values())).contains("Plays").doesNotContain("Secret", "" + SEED);
        }
    }

    @Test
    void whatWouldGiveSomethingAwayIsRefused() throws IOException {
        Path zip = temp.resolve("refused.zip");
        assertThatThrownBy(() -> bundle(List.of(), List.of()).write(host, jar, zip))
                .hasMessageContaining("need your plugin Corner.java");
        assertThatThrownBy(() -> bundle(List.of(), List.of(lesson(SEED + 1))).write(host, jar, zip))
                .hasMessageContaining("hidden test's seed");
        Path project = Files.createDirectories(temp.resolve("project"));
        Files.writeString(project.resolve("next-week.toml"), GradingTest.SMALL);
        assertThatThrownBy(() -> bundle(List.of(project), List.of()).write(host, jar, zip))
                .hasMessageContaining("next-week.toml holds an assignment");
        assertThat(zip).doesNotExist();
    }

    @Test
    void theAutograderHasItsScriptsAtTheRootAndOnlyThePluginsThatItNeeds() throws IOException {
        Path zip = temp.resolve("autograder.zip");
        Autograder.write(new Grader(assignment, host), jar, zip);
        try (FileSystem inside = FileSystems.newFileSystem(zip, Map.of("enablePosixFileAttributes", true))) {
            for (String script : List.of("setup.sh", "run_autograder")) {
                assertThat(Files.readString(inside.getPath(script)))
                        .startsWith("#!")
                        .doesNotContain("\r");
                assertThat(Files.getPosixFilePermissions(inside.getPath(script)))
                        .contains(PosixFilePermission.OWNER_EXECUTE);
            }
            assertThat(Files.readString(inside.getPath("assignment.toml"))).isEqualTo(assignment.toml());
            assertThat(inside.getPath("plugins/Corner.java")).exists();
            assertThat(inside.getPath("plugins/Solution.java")).doesNotExist();
        }
    }

    @Test
    void classesLeftBesideASourceStayOut() throws IOException {
        Path folder = Files.createDirectories(temp.resolve("starter"));
        Files.writeString(folder.resolve("Corner.java"), MixedClass.HEURISTIC);
        Files.writeString(folder.resolve("Solution.class"), "the answer");
        Path zip = temp.resolve("starter.zip");

        new ClassBundle(List.of(folder), List.of(), Optional.empty()).write(host, jar, zip);

        try (FileSystem inside = FileSystems.newFileSystem(zip)) {
            assertThat(GradingTest.contents(inside.getPath("/Plyground/plyground-data/plugins/starter"))
                            .keySet())
                    .map(Path::toString)
                    .containsExactly("Corner.java");
        }
    }

    @Test
    void weightsThatOnlyThisComputerHasAreRefused() throws IOException {
        Assignment local = Assignment.read(
                Files.writeString(temp.resolve("local.toml"), GradingTest.SMALL.replace("depth=1", "weights=week3")));

        assertThatThrownBy(() -> new ClassBundle(List.of(), List.of(), Optional.of(local))
                        .write(host, jar, temp.resolve("local.zip")))
                .hasMessageContaining("weights=week3, which is saved only on this computer");
    }

    private static ClassBundle bundle(List<Path> chosen, List<Path> lessons) {
        return new ClassBundle(chosen, lessons, Optional.of(assignment));
    }

    private static Path lesson(long seed) {
        Path file = temp.resolve("lesson.json");
        CliRun.of("play", "--plugins", plugins, "--strategy", "random", "--seed", seed, "--save", file);
        return file;
    }
}
