package plyground.engine.record;

import java.util.List;

/**
 * All that a save file holds.
 *
 * @param at the turn at which it opens
 * @param seats one for each player, or none to leave that to whoever opens it
 */
public record SavedGame(GameRecord record, Turn at, List<Seat> seats) {
    public SavedGame {
        seats = List.copyOf(seats);
    }

    /** A game that opens at its start. */
    public static SavedGame of(GameRecord record) {
        return new SavedGame(record, record.root(), List.of());
    }
}
