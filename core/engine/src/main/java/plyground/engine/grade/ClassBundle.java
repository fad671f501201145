package plyground.engine.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import plyground.api.BadInputException;
import plyground.engine.files.TextFiles;
import plyground.engine.files.UserFolders;
import plyground.engine.host.PluginHost;
import plyground.engine.host.load.Disk;
import plyground.engine.record.SaveFiles;

/**
 * The one zip for a class: the portable workbench, with what the teacher chose and nothing else.
 *
 * @param plugins files and folders
 * @param lessons saved games
 */
public record ClassBundle(List<Path> plugins, List<Path> lessons, Optional<Assignment> assignment) {
    private static final String TOP = "Plyground/";
    private static final String HOME = TOP + "plyground-data/";

    /** The games of a seed differ from it only in these last digits. */
    private static final int GAME_DIGITS = 100_000;

    private static final String ABOUT = """
            Plyground needs Java 25 or later. Unzip all of this folder, and open plyground.jar, or run

                java -jar plyground.jar

            Your settings and code stay in plyground-data, beside the jar. Lessons are in the Help menu.
            """;

    private static final String ABOUT_TESTS = """

            To run the assignment's visible tests, press Run tests in the Code view, or run

                java -jar plyground.jar grade plyground-data/data/assignment.toml YourFile.java
            """;

    /** Where the assignment is in a workbench that came from such a zip. */
    public static Path assignmentFile() {
        return UserFolders.data().resolve(Assignment.FILE_NAME);
    }

    /**
     * Writes the zip, with a copy of the product's {@code jar}.
     *
     * @param host the teacher's plugins, loaded
     * @throws BadInputException if a file would give a hidden test away, or the assignment lacks a plugin
     */
    public void write(PluginHost host, Path jar, Path zip) {
        Parcel parcel = new Parcel();
        parcel.addFile(TOP + "plyground.jar", jar);
        parcel.addText(TOP + "README.txt", ABOUT + (assignment.isPresent() ? ABOUT_TESTS : ""));
        parcel.addFolder(HOME + "plugins");
        List<String> secrets = assignment.map(ClassBundle::secretsOf).orElse(List.of());
        for (Path plugin : plugins) {
            Disk.read(plugin).files().forEach((name, bytes) -> check(name, new String(bytes, UTF_8), secrets));
            parcel.addPlugin(HOME + "plugins/", plugin);
        }
        for (Path lesson : lessons) {
            check(lesson.toString(), TextFiles.read(lesson, SaveFiles.MAX_MEGABYTES), secrets);
            SaveFiles.read(lesson, host.catalog());
            parcel.addFile(HOME + "data/lessons/" + lesson.getFileName(), lesson);
        }
        assignment.map(Assignment::visiblePart).ifPresent(visible -> {
            NamedPlugins.checkPortable(visible);
            new Grader(visible, host).plugins().forEach(this::checkChosen);
            parcel.addText(HOME + "data/" + Assignment.FILE_NAME, visible.toml());
        });
        parcel.write(zip);
    }

    /** It may be a solution, so it goes in only when the teacher says so. */
    private void checkChosen(Path needed) {
        if (plugins.stream().noneMatch(plugin -> Disk.nameOf(plugin).equals(Disk.nameOf(needed)))) {
            throw new BadInputException("The visible tests need your plugin " + Disk.nameOf(needed)
                    + ". Choose it for the zip too, if the class may have it.");
        }
    }

    private static void check(String name, String text, List<String> secrets) {
        if (text.contains("[[test]]")
                || text.contains(GradebookFiles.FORMAT)
                || secrets.stream().anyMatch(text::contains)) {
            throw new BadInputException(
                    name + " holds an assignment, marks, or a hidden test's seed or position. Leave it out.");
        }
    }

    private static List<String> secretsOf(Assignment assignment) {
        return assignment.tests().stream()
                .filter(Criterion::hidden)
                .flatMap(test -> secretsOf(test.goal()))
                .filter(secret -> !assignment.visibleToml().contains(secret))
                .toList();
    }

    private static Stream<String> secretsOf(Goal goal) {
        if (goal instanceof Goal.Positions positions) {
            return positions.puzzles().stream().map(Goal.Puzzle::position);
        }
        long seed = goal instanceof Goal.Score score ? score.seed() : ((Goal.Agreement) goal).seed();
        return Stream.of(seed / GAME_DIGITS, seed / GAME_DIGITS + 1).map(String::valueOf);
    }
}
