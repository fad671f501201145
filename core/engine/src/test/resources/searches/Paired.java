import plyground.api.*;
import plyground.game2048.*;

/** Expectimax that returns a move with its value, and has no method for a chance node. */
public class Paired implements Strategy<Board> {
    record Best(Move move, double value) {}

    public Move choose(Board board, Context context) {
        return search(board, context.depth(), context).move();
    }

    Best search(Board board, int depth, Context context) {
        if (board.isOver()) return new Best(null, context.evaluate(board));
        Best best = null;
        for (Move move : board.moves()) {
            Board slid = board.play(move);
            double sum = 0;
            if (depth == 1) sum = context.evaluate(slid);
            else for (var outcome : slid.outcomes()) sum += outcome.probability() * search(outcome.state(), depth - 1, context).value();
            if (best == null || sum > best.value()) best = new Best(move, sum);
        }
        return best;
    }
}
