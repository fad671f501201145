package plyground.ui.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import plyground.api.BadInputException;
import plyground.api.Game;
import plyground.api.State;
import plyground.engine.files.FileProblems;
import plyground.engine.files.TextFiles;

/** A file with one item a line. All are read before any is used, so a bad line leaves no half-made output. */
final class InputLines {
    private static final int MAX_MEGABYTES = 32;

    private InputLines() {}

    /** Reads each line that is not blank. The file {@code -} is standard input. */
    static <T> List<T> read(Path file, Function<String, T> reader) {
        List<String> lines = textOf(file).lines().toList();
        List<T> items = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            try {
                if (!lines.get(i).isBlank()) {
                    items.add(reader.apply(lines.get(i).strip()));
                }
            } catch (BadInputException refused) {
                throw new BadInputException(file + ", line " + (i + 1) + ": " + refused.getMessage(), refused);
            }
        }
        if (items.isEmpty()) {
            throw new BadInputException(file + " is empty.");
        }
        return items;
    }

    /** A position on one line. The exact notation is tried first, since the tolerant reader is far slower. */
    static State position(Game<State> game, String text) {
        try {
            return game.parse(text.strip());
        } catch (BadInputException inexact) {
            return game.read(text);
        }
    }

    private static String textOf(Path file) {
        if (!file.toString().equals("-")) {
            return TextFiles.read(file, MAX_MEGABYTES);
        }
        try {
            byte[] bytes = System.in.readNBytes((MAX_MEGABYTES << 20) + 1);
            if (bytes.length > MAX_MEGABYTES << 20) {
                throw new BadInputException("The input is larger than the limit of " + MAX_MEGABYTES + " MB.");
            }
            return new String(bytes, StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw FileProblems.cannotRead(file, failure);
        }
    }
}
