package plyground.merge;

import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import plyground.api.Cell;
import plyground.api.Move;
import plyground.api.Outcome;
import plyground.api.State;
import plyground.api.WrongCallException;

/** A position of Number Merge, and the rules. Each placement is followed by a chance node that draws the next item. */
public final class MergeBoard implements State {
    /** The cells along each side. */
    public static final int SIZE = 5;

    /** The highest level, which never merges. */
    public static final int TOP_LEVEL = 6;

    /** The highest level that is drawn as a next item. */
    public static final int TOP_ITEM = 3;

    /** The {@link #next} of a chance node. */
    public static final int UNDRAWN = 0;

    static final MergeBoard EMPTY = new MergeBoard(0, 0, 0, UNDRAWN, 0);

    private static final Move[] PLACEMENTS = new Move[SIZE * Bits.STRIDE];

    static {
        Bits.cells(Bits.ALL)
                .forEach(cell -> PLACEMENTS[Integer.numberOfTrailingZeros(Bits.of(cell))] = new Placement(cell));
    }

    // The levels in binary: the sets of cells whose level has a 1, a 2 and a 4 in it.
    private final int ones;
    private final int twos;
    private final int fours;
    private final int next;
    private final int score;

    private MergeBoard(int ones, int twos, int fours, int next, int score) {
        this.ones = ones;
        this.twos = twos;
        this.fours = fours;
        this.next = next;
        this.score = score;
    }

    /** The level on a cell, or 0 if it is free. Rows and columns count from 0 at the top left. */
    public int level(int row, int column) {
        return level(new Cell(row, column));
    }

    /** The level on a cell, or 0 if it is free. */
    public int level(Cell cell) {
        Objects.checkIndex(cell.row(), SIZE);
        Objects.checkIndex(cell.column(), SIZE);
        int bit = Bits.of(cell);
        return Bits.count(ones & bit) + 2 * Bits.count(twos & bit) + 4 * Bits.count(fours & bit);
    }

    /** The level of the item to place, or {@link #UNDRAWN}. */
    public int next() {
        return next;
    }

    /** The number of free cells. */
    public int emptyCells() {
        return Bits.count(free());
    }

    @Override
    public Kind kind() {
        if (next == UNDRAWN) {
            return Kind.CHANCE;
        }
        return free() == 0 ? Kind.OVER : Kind.DECISION;
    }

    @Override
    public List<Move> moves() {
        if (next == UNDRAWN) {
            throw WrongCallException.of("moves()", this);
        }
        Move[] moves = new Move[emptyCells()];
        for (int i = 0, left = free(); left != 0; i++, left &= left - 1) {
            moves[i] = PLACEMENTS[Integer.numberOfTrailingZeros(left)];
        }
        return List.of(moves);
    }

    @Override
    public MergeBoard play(Move move) {
        if (next == UNDRAWN || !(move instanceof Placement placement) || !isFree(placement.cell())) {
            throw WrongCallException.illegal(move, this);
        }
        int cell = Bits.of(placement.cell());
        int neighbours = Bits.beside(cell);
        int level = next;
        int vanished = 0;
        while (level < TOP_LEVEL && (holding(level) & neighbours) != 0) {
            vanished |= holding(level) & neighbours;
            level++;
        }
        return changed(vanished, cell, level, UNDRAWN, score + level - next);
    }

    @Override
    public List<Outcome<MergeBoard>> outcomes() {
        if (next != UNDRAWN) {
            throw WrongCallException.of("outcomes()", this);
        }
        return List.of(
                new Outcome<>("1", 1.0 / TOP_ITEM, withNext(1)),
                new Outcome<>("2", 1.0 / TOP_ITEM, withNext(2)),
                new Outcome<>("3", 1.0 / TOP_ITEM, withNext(3)));
    }

    @Override
    public long score() {
        return score;
    }

    @Override
    public String position() {
        StringJoiner rows = new StringJoiner("/");
        for (int row = 0; row < SIZE; row++) {
            StringJoiner levels = new StringJoiner(",");
            for (int column = 0; column < SIZE; column++) {
                levels.add(Integer.toString(level(row, column)));
            }
            rows.add(levels.toString());
        }
        return rows + " next=" + (next == UNDRAWN ? "?" : next);
    }

    @Override
    public String encode() {
        return score == 0 ? position() : position() + " score=" + score;
    }

    static boolean contains(Cell cell) {
        return cell.row() >= 0 && cell.row() < SIZE && cell.column() >= 0 && cell.column() < SIZE;
    }

    boolean isFree(Cell cell) {
        return contains(cell) && (free() & Bits.of(cell)) != 0;
    }

    /** The free cells, as {@link Bits}. */
    int free() {
        return Bits.ALL & ~(ones | twos | fours);
    }

    /** The cells that hold a level from 1 up, as {@link Bits}. */
    int holding(int level) {
        return ((level & 1) != 0 ? ones : ~ones)
                & ((level & 2) != 0 ? twos : ~twos)
                & ((level & 4) != 0 ? fours : ~fours);
    }

    MergeBoard with(Cell cell, int level) {
        return changed(Bits.of(cell), Bits.of(cell), level, next, score);
    }

    MergeBoard withNext(int item) {
        return new MergeBoard(ones, twos, fours, item, score);
    }

    MergeBoard withScore(int points) {
        return new MergeBoard(ones, twos, fours, next, points);
    }

    private MergeBoard changed(int cleared, int cell, int level, int item, int points) {
        return new MergeBoard(
                (ones & ~cleared) | (cell * (level & 1)),
                (twos & ~cleared) | (cell * (level >> 1 & 1)),
                (fours & ~cleared) | (cell * (level >> 2)),
                item,
                points);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof MergeBoard board
                && ones == board.ones
                && twos == board.twos
                && fours == board.fours
                && next == board.next
                && score == board.score;
    }

    @Override
    public int hashCode() {
        int mix = 0x9E3779B1;
        return (((ones * mix + twos) * mix + fours) * mix + score) * mix + next;
    }

    @Override
    public String toString() {
        return encode();
    }
}
