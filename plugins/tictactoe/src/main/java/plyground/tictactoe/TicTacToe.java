package plyground.tictactoe;

import java.util.Locale;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import plyground.api.BadInputException;
import plyground.api.Game;
import plyground.api.Settings;
import plyground.api.Trait;
import plyground.api.scene.Picture;

/** Tic-tac-toe's set-up and notation. The rules are in {@link Grid}. */
public final class TicTacToe implements Game<Grid> {
    @Override
    public String id() {
        return "tictactoe";
    }

    @Override
    public String name() {
        return "Tic-tac-toe";
    }

    @Override
    public String description() {
        return "Take turns to mark a square. Three in a line win.";
    }

    @Override
    public Set<Trait> traits() {
        return Set.of(Trait.OPPONENT);
    }

    @Override
    public Grid start(Settings settings, RandomGenerator dice) {
        return Grid.EMPTY;
    }

    /** Reads nine marks, however they are laid out, and then whose turn it is, unless the marks are to tell. */
    @Override
    public Grid parse(String position) {
        String text =
                position.toUpperCase(Locale.ROOT).replaceAll("[\\s/,;|]", "").replaceAll("[-_]", ".");
        if (!text.matches("[XO.]{9}[XO]?")) {
            throw new BadInputException("A tic-tac-toe position is nine marks, each X, O or a dot for a free square, "
                    + "and then whose turn it is, as in \"X.O/.X./... O\".");
        }
        String marks = text.substring(0, 9);
        boolean noughtsTurn = text.length() > 9 ? text.endsWith("O") : count(marks, 'X') > count(marks, 'O');
        Grid grid = new Grid(marks, noughtsTurn ? 1 : 0);
        if (!grid.hasOneWinnerAtMost()) {
            throw new BadInputException("X and O cannot both have three in a line.");
        }
        return grid;
    }

    /** Also passes over a title: lines at the top with a word in them. */
    @Override
    public Grid read(String text) {
        return parse(text.lines()
                .dropWhile(line -> line.matches("(?i).*[\\p{L}&&[^xo]]{2}.*|\\s*"))
                .collect(Collectors.joining("/")));
    }

    @Override
    public Picture<Grid> picture() {
        return new GridPicture();
    }

    /** Nobody makes more than five moves, so a search this deep sees every end and plays perfectly. */
    @Override
    public int suggestedDepth() {
        return 5;
    }

    @Override
    public String playerName(int player) {
        return String.valueOf(Grid.markOf(player));
    }

    @Override
    public String sideName(int side) {
        return playerName(side);
    }

    private static long count(String marks, char mark) {
        return marks.chars().filter(each -> each == mark).count();
    }
}
