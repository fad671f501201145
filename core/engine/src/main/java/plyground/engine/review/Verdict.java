package plyground.engine.review;

import plyground.engine.record.Turn;

/**
 * The judge's word on one move. Values are in the judge's units, and NaN where it gave none.
 *
 * @param turn the turn that the move led to
 * @param player who moved
 * @param best the judge's own move
 * @param standing the value of the judge's move, from the first player's side
 * @param cost how much less the played move is worth to the mover; never negative
 * @param severity the cost in units of the stakes, where 1 is a blunder
 * @param luck how much better than its average chance then did, from the first player's side
 * @param unlucky whether that outcome was both rare and as bad as a blunder
 */
public record Verdict(
        Turn turn,
        int player,
        String best,
        double standing,
        double cost,
        double severity,
        double luck,
        boolean unlucky) {
    public Mark mark() {
        return Mark.of(severity);
    }

    public boolean isMistake() {
        return mark() != Mark.NONE;
    }
}
