package plyground.engine.play;

import java.util.List;
import org.jspecify.annotations.Nullable;
import plyground.api.Milestone;
import plyground.api.Result;
import plyground.api.State;

/**
 * How a {@link Match} went.
 *
 * @param end the last position, which is not over if there was a fault
 * @param efforts one for each player
 */
public record Played(
        State end,
        @Nullable Milestone milestone,
        List<Effort> efforts,
        MoveLog moves,
        @Nullable Fault fault) {
    public long score() {
        return end.score();
    }

    /** How it ended for a player. A side whose strategy failed has lost, and a fault of the rules is a draw. */
    public Result result(int player) {
        if (fault == null) {
            return end.result(player);
        }
        if (fault.seat() == Fault.RULES) {
            return Result.DRAWN;
        }
        return end.sideOf(fault.seat()) == end.sideOf(player) ? Result.LOST : Result.WON;
    }
}
