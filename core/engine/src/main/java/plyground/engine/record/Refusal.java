package plyground.engine.record;

import java.nio.file.Path;
import plyground.api.BadInputException;

/** Why a saved game cannot be opened, in words that follow the name of its file. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int MAX_LENGTH = 400;

    private Refusal(String words) {
        super(words.length() > MAX_LENGTH ? words.substring(0, MAX_LENGTH) + "…" : words, null, false, false);
    }

    static Refusal empty() {
        return new Refusal("is empty.");
    }

    static Refusal truncated() {
        return new Refusal("is truncated: it ends before the game does. It may have been copied only in part.");
    }

    static Refusal foreign() {
        return new Refusal("is not a Plyground saved game.");
    }

    static Refusal tooNew(String version) {
        return new Refusal("was saved by a newer Plyground: its format is version " + version
                + ", and this one reads up to version " + SaveFiles.VERSION + ". Update Plyground to open it.");
    }

    static Refusal edited(String fault) {
        return new Refusal("has been edited or damaged: " + fault + (fault.endsWith(".") ? "" : "."));
    }

    static Refusal edited(int textLine, String fault) {
        return edited("at line " + textLine + ", " + fault);
    }

    static Refusal needsGame(String why) {
        return new Refusal("is for a game that cannot be set up here. " + why);
    }

    static Refusal pastLimit(String limit) {
        return new Refusal("is past the limit for a saved game: " + limit + ".");
    }

    static Refusal needsMemory() {
        return new Refusal("is too large for the " + (Runtime.getRuntime().maxMemory() >> 20)
                + " MB of memory that Java has. Give it more with -Xmx.");
    }

    BadInputException about(Path file) {
        return new BadInputException(file + " " + String.valueOf(getMessage()).replaceAll("\\p{Cc}+", " "));
    }
}
