package plyground.tree;

import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import plyground.api.BadInputException;

/** The words, numbers and signs of a tree's text, taken one at a time. */
final class Tokens {
    private static final Pattern TOKEN = Pattern.compile("[-+]?[\\d.][\\w.]*+|\\p{L}\\w*+|[^\\s\\h]");
    private static final int QUOTED = 24;

    private final String text;
    private final List<MatchResult> tokens;
    private int next;

    Tokens(String typed) {
        text = typed.replace('−', '-');
        tokens = TOKEN.matcher(text).results().toList();
    }

    boolean atEnd() {
        return next == tokens.size();
    }

    /** The token this many after the next one, in lower case; empty past the end. */
    String peek(int ahead) {
        return next + ahead < tokens.size() ? tokens.get(next + ahead).group().toLowerCase(Locale.ROOT) : "";
    }

    String take() {
        String token = peek(0);
        next = Math.min(next + 1, tokens.size());
        return token;
    }

    boolean skip(String token) {
        boolean found = peek(0).equals(token);
        if (found) {
            next++;
        }
        return found;
    }

    /** A refusal that quotes the text from the next token on. */
    BadInputException expected(String what) {
        if (atEnd()) {
            return new BadInputException("The tree ends too soon: expected " + what + ".");
        }
        int from = tokens.get(next).start();
        String rest =
                text.substring(from, Math.min(text.length(), from + QUOTED)).replaceAll("\\s+", " ");
        String more = from + QUOTED < text.length() ? "…" : "";
        return new BadInputException("Expected " + what + " at \"" + rest.strip() + more + "\".");
    }
}
