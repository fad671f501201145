package plyground.engine.grade;

import java.util.List;
import plyground.engine.play.MoveLog;
import plyground.engine.play.Referee;
import plyground.engine.plugins.Variant;
import plyground.engine.record.GameRecord;
import plyground.engine.record.Turn;

/**
 * A game that a submission played.
 *
 * @param caption why it is shown
 */
public record Replay(String caption, long seed, MoveLog moves) {
    /** The game from its start to where it ended. */
    public List<Turn> turns(Variant variant) {
        return moves.replay(GameRecord.start(variant, new Referee(seed))).line();
    }
}
