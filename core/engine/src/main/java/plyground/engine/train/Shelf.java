package plyground.engine.train;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UTFDataFormatException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import plyground.api.BadInputException;
import plyground.api.Heuristic;
import plyground.engine.files.FileProblems;
import plyground.engine.files.FolderLock;
import plyground.engine.files.UserFolders;

/** The saved trainings: a folder for each, with its report, its checkpoint and its heuristic. */
public record Shelf(Path folder) {
    static final String REPORT = "training.properties";
    static final String CHECKPOINT = "checkpoint.bin";
    static final String HEURISTIC = "heuristic.bin";

    private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9_-]{0,39}");

    @FunctionalInterface
    interface Reader<T> {
        T readFrom(InputStream in) throws IOException;
    }

    /** The user's own. What is on it is offered as a heuristic. */
    public static Shelf ofUser() {
        return new Shelf(UserFolders.data().resolve("trained"));
    }

    /** A name in its standard spelling, or a {@link BadInputException} if it cannot be one. */
    public static String checkName(String typed) {
        String name = typed.strip().toLowerCase(Locale.ROOT);
        if (!NAME.matcher(name).matches()) {
            throw new BadInputException("\"" + typed + "\" cannot be a name. Use up to 40 letters from a to z, digits, "
                    + "hyphens and underscores, starting with a letter or a digit.");
        }
        return name;
    }

    /** The names of the saved trainings, in order. */
    public List<String> names() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.map(entry -> String.valueOf(entry.getFileName()))
                    .filter(name -> NAME.matcher(name).matches() && holds(name))
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw FileProblems.cannotRead(folder, failure);
        }
    }

    /** The report of a saved training, if there is one of that name. */
    public Optional<Report> report(String name) {
        return holds(name) ? Optional.of(Report.read(checkName(name), file(name, REPORT))) : Optional.empty();
    }

    /** The folder that holds a training, or would. */
    public Path folderOf(String name) {
        return folder.resolve(checkName(name));
    }

    /** Removes a training for good, unless it is in use. */
    public void delete(String name) {
        try (FolderLock claim = claim(name)) {
            claim.deleteFiles(file -> List.of(REPORT, CHECKPOINT, HEURISTIC).contains(file));
        }
    }

    Heuristic<?> heuristic(Report report) {
        return read(file(report.name(), HEURISTIC), report.course().learner()::readHeuristic);
    }

    Path file(String name, String part) {
        return folderOf(name).resolve(part);
    }

    static <T> T read(Path file, Reader<T> reader) {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            return reader.readFrom(in);
        } catch (EOFException | ZipException | UTFDataFormatException damaged) {
            throw FileProblems.cannotRead(file, new IOException("it is damaged or cut short", damaged));
        } catch (IOException failure) {
            throw FileProblems.cannotRead(file, failure);
        }
    }

    private boolean holds(String name) {
        return Files.isRegularFile(file(name, REPORT));
    }

    /** The sole right to write a training's files. */
    FolderLock claim(String name) {
        return FolderLock.tryOn(folderOf(name))
                .orElseThrow(() ->
                        new BadInputException(name + " is open in another window or command. Close it there first."));
    }
}
