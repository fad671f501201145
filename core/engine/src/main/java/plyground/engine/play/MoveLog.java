package plyground.engine.play;

import java.util.Base64;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import plyground.api.BadInputException;
import plyground.api.Move;
import plyground.api.State;
import plyground.engine.plugins.PluginFault;
import plyground.engine.record.GameRecord;
import plyground.engine.record.Turn;

/**
 * The moves of one game, packed small: with its seed they give the game back, whatever became of the strategy. Each
 * is its place among the legal moves, in as few bits as those need.
 *
 * @param bits the places, in Base64
 * @param check a hash of the last position, which shows whether the rules are still the same
 */
public record MoveLog(int count, String bits, int check) {
    public MoveLog {
        Objects.requireNonNull(bits);
    }

    /** Collects moves as they are made. */
    static final class Builder {
        private final BitSet bits = new BitSet();
        private int length;
        private int count;

        void add(List<Move> legal, Move move) {
            int place = legal.indexOf(move);
            if (place < 0) {
                throw new PluginFault("The game allows " + move.notation() + ", but does not list it among its moves.");
            }
            for (int bit = 0; bit < width(legal); bit++) {
                bits.set(length++, (place >> bit & 1) != 0);
            }
            count++;
        }

        int count() {
            return count;
        }

        MoveLog endingAt(State end) {
            return new MoveLog(count, Base64.getEncoder().encodeToString(bits.toByteArray()), checkOf(end));
        }
    }

    /**
     * Plays the moves into a record of their game, as a side line from where they leave the lines that it has.
     *
     * @return the last turn
     * @throws BadInputException if they no longer lead to the same end
     */
    public Turn replay(GameRecord record) {
        BitSet places = places();
        int read = 0;
        Turn turn = record.root();
        for (int number = 0; number < count; number++) {
            List<Move> legal = turn.state().moves();
            int place = 0;
            for (int bit = 0; bit < width(legal); bit++) {
                place |= places.get(read++) ? 1 << bit : 0;
            }
            if (place >= legal.size()) {
                throw rulesChanged(record);
            }
            turn = turn.add(turn.after(legal.get(place), record.referee(), null));
        }
        if (checkOf(turn.state()) != check) {
            throw rulesChanged(record);
        }
        return turn;
    }

    private BitSet places() {
        try {
            return BitSet.valueOf(Base64.getDecoder().decode(bits));
        } catch (IllegalArgumentException damaged) {
            throw new BadInputException("This game cannot be replayed: its moves are damaged.", damaged);
        }
    }

    private static int width(List<Move> legal) {
        return legal.isEmpty() ? 0 : Integer.SIZE - Integer.numberOfLeadingZeros(legal.size() - 1);
    }

    private static int checkOf(State end) {
        return end.encode().hashCode();
    }

    private static BadInputException rulesChanged(GameRecord record) {
        return new BadInputException(
                "This game cannot be replayed: the rules of " + record.game().name() + " have changed since.");
    }
}
