package plyground.ui.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import plyground.api.BadInputException;
import plyground.api.Game;
import plyground.api.State;
import plyground.engine.files.FileProblems;
import plyground.engine.files.TextFiles;

/** A file with one item a line. All are read before any is used, so a bad line leaves no half-made output. */
final class InputLines {
    private static final int MAX_MEGABYTES = 32;

    /** An empty row of a spreadsheet, or the fence around a block of Markdown. */
    private static final Pattern NOTHING = Pattern.compile("[\\s\\h,;\"]*+|```\\w*+\\s*+");

    /** It starts with a word, and has none of the marks that set the parts of a position apart. */
    private static final Pattern TITLE = Pattern.compile("[#\"\\h]*+\\p{L}{3}[^/(\\[{]*+");

    private InputLines() {}

    /** Reads each line but the empty ones and a title above the first item. The file {@code -} is standard input. */
    static <T> List<T> read(Path file, Output output, Function<String, T> reader) {
        List<String> lines = textOf(file).lines().toList();
        List<T> items = new ArrayList<>();
        BadInputException title = null;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).strip();
            try {
                if (!NOTHING.matcher(line).matches()) {
                    items.add(reader.apply(line));
                }
            } catch (BadInputException refused) {
                var placed = new BadInputException(file + ", line " + (i + 1) + ": " + refused.getMessage(), refused);
                if (!items.isEmpty() || !TITLE.matcher(line).matches()) {
                    throw placed;
                }
                title = placed;
            }
        }
        if (title != null) {
            if (items.isEmpty()) {
                throw title;
            }
            output.note("The words at the top of " + file + " are taken for a title.");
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
            return TextFiles.read(System.in, "The input", MAX_MEGABYTES);
        } catch (IOException failure) {
            throw FileProblems.cannotRead(file, failure);
        }
    }
}
