package plyground.game2048.text;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import plyground.api.BadInputException;
import plyground.game2048.Board;

/** Reads a board in whichever form it comes: the game's notation, JSON, nested lists, or a grid of text. */
public final class BoardReader {
    /** The longest text that is read, in characters. */
    public static final int MAX_LENGTH = 100_000;

    private static final Pattern JSON_OBJECT = Pattern.compile("\\{\\s*+(?:[\"'\\\\]|\\w++\\s*+:|$)");
    private static final Pattern SCORE = Pattern.compile(
            "(?i)(?<!\\w)(?<!best )(?<!high )score[\"']?[\\h:=;,\"]*+([0-9]{1,3}(?:[,.][0-9]{3}){1,5}|[0-9]{1,18})(?![0-9])");

    private BoardReader() {}

    /**
     * The board in a text.
     *
     * @throws BadInputException if there is none, or it is not clear which one is meant
     */
    public static Board read(String raw) {
        if (raw.length() > MAX_LENGTH) {
            throw new BadInputException("The text is too long for a board: it has over 100,000 characters.");
        }
        // Copying from a web page brings special spaces and invisible marks along.
        String text = Normalizer.normalize(raw, Normalizer.Form.NFKC)
                .replaceAll("\\p{Cf}", "")
                .replaceAll("\\R", "\n");
        if (text.isBlank()) {
            throw new BadInputException("There is no board here: the text is empty.");
        }
        if (text.strip().endsWith(" next=tile")) {
            return Board.parse(text);
        }
        Matcher json = JSON_OBJECT.matcher(text);
        if (json.find()) {
            return JsonBoard.read(text.substring(json.start()));
        }
        Matcher score = SCORE.matcher(text);
        long points = score.find() ? Long.parseLong(score.group(1).replaceAll("[,.]", "")) : 0;
        List<List<String>> rows =
                ListBoard.fits(text) ? ListBoard.rows(text) : TextGrid.rows(text.replaceAll("(?i) score=[0-9]++", ""));
        return Board.toMove(Cells.grid(rows), points);
    }
}
