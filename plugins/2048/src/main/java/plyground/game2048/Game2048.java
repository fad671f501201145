package plyground.game2048;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import plyground.api.Evaluator;
import plyground.api.Game;
import plyground.api.Milestone;
import plyground.api.Parameter;
import plyground.api.Settings;
import plyground.api.Trait;
import plyground.api.kernel.Kernel;
import plyground.api.scene.Picture;
import plyground.game2048.kernel.Kernel2048;
import plyground.game2048.packed.Grid;
import plyground.game2048.picture.BoardPicture;
import plyground.game2048.text.BoardReader;

/** The game 2048: its set-up, notation, picture and tuned search. The rules of play are in {@link Board}. */
public final class Game2048 implements Game<Board> {
    /** The number of cells a side. */
    public static final Parameter.Whole SIZE =
            new Parameter.Whole("size", "The number of cells a side.", 4, Board.MIN_SIZE, Board.MAX_SIZE);

    private static final int WINNING_TILE = 2048;

    /** The game has no state of its own. */
    public Game2048() {}

    @Override
    public String id() {
        return "2048";
    }

    @Override
    public String description() {
        return "Slide the tiles, merge equal ones, and reach 2048.";
    }

    @Override
    public Set<Trait> traits() {
        return Set.of(Trait.CHANCE);
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(SIZE);
    }

    @Override
    public Board start(Settings settings, RandomGenerator dice) {
        int size = settings.get(SIZE);
        Board empty = Board.afterSlide(Grid.of(size, new int[size * size]), 0);
        Board oneTile = empty.outcomeAt(dice.nextDouble()).state();
        return Board.afterSlide(oneTile.grid(), 0).outcomeAt(dice.nextDouble()).state();
    }

    @Override
    public Board parse(String position) {
        return Board.parse(position);
    }

    @Override
    public Board read(String text) {
        return BoardReader.read(text);
    }

    @Override
    public Picture<Board> picture() {
        return new BoardPicture();
    }

    @Override
    public Optional<Kernel> kernel(Evaluator evaluator) {
        return Optional.of(new Kernel2048(evaluator));
    }

    /** Few free cells mean more danger and fewer branches, so the search can and should look further. */
    @Override
    public int autoDepth(Board board) {
        int free = board.emptyCells();
        int depth = free <= 2 ? 5 : free <= 6 ? 4 : 3;
        // On a large board one slide can free many cells, so the tree widens again at once.
        return board.size() > SIZE.initial() ? depth - 1 : depth;
    }

    @Override
    public String chanceLabel() {
        return "a tile appears";
    }

    @Override
    public Optional<Milestone> milestone(Board board) {
        int tile = board.largestTile();
        return tile == 0
                ? Optional.empty()
                : Optional.of(new Milestone(tile, Integer.toString(tile), tile >= WINNING_TILE));
    }
}
