package plyground.engine.record;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import plyground.api.BadInputException;
import plyground.engine.files.AtomicFiles;
import plyground.engine.files.FileProblems;
import plyground.engine.plugins.Catalog;

/**
 * Reads and writes saved games, as docs/file-formats.md describes them. Reading runs only the rules of the installed
 * game that the file names. Every failure is a {@link BadInputException} that says what kind it is.
 */
public final class SaveFiles {
    /** The largest file. */
    public static final int MAX_MEGABYTES = 200;

    /** The most moves in all lines together. */
    public static final int MAX_MOVES = 1_000_000;

    /** The most lines. */
    public static final int MAX_LINES = 10_000;

    /** The most characters in one comment. */
    public static final int MAX_COMMENT = 100_000;

    static final String FORMAT = "plyground-game";
    static final int VERSION = 1;

    /** An open game takes up to about this many times the size of its file. */
    private static final int MEMORY_FOR_A_BYTE = 4;

    private SaveFiles() {}

    /** Writes a game whole or not at all. Another thread may change the record meanwhile. */
    public static void write(Path file, SavedGame game) {
        AtomicFiles.write(file, out -> SaveWriter.write(game, out));
    }

    /** The files in a folder that may be saved games, by name. */
    public static List<Path> listIn(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(Files::isRegularFile)
                    .filter(file -> String.valueOf(file.getFileName()).matches("(?i)[^.].*\\.json"))
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw FileProblems.cannotRead(folder, failure);
        }
    }

    public static SavedGame read(Path file, Catalog catalog) {
        try {
            long size = Files.size(file);
            if (size > (long) MAX_MEGABYTES << 20) {
                throw Refusal.pastLimit(MAX_MEGABYTES + " MB");
            }
            if (size * MEMORY_FOR_A_BYTE > Runtime.getRuntime().maxMemory()) {
                throw Refusal.needsMemory();
            }
            return SaveReplay.replay(SaveParser.parse(file, size), catalog);
        } catch (Refusal refusal) {
            throw refusal.about(file);
        } catch (OutOfMemoryError full) {
            throw Refusal.needsMemory().about(file);
        } catch (IOException failure) {
            throw FileProblems.cannotRead(file, failure);
        }
    }
}
