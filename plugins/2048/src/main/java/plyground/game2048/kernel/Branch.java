package plyground.game2048.kernel;

import java.util.ArrayList;
import java.util.List;
import plyground.api.Move;
import plyground.api.Outcome;
import plyground.game2048.Board;

/**
 * A node with its place in the search.
 *
 * @param depth the moves still to make below it
 * @param reach the probability with which the whole search reaches it
 * @param probability how likely chance is to take it from its parent; 1 after a move
 */
record Branch(Board board, int depth, double reach, double probability) {
    boolean isLeaf(double cutoff) {
        return depth == 0 || board.isOver() || (board.isChance() && reach < cutoff);
    }

    List<Branch> children() {
        List<Branch> children = new ArrayList<>();
        if (board.isChance()) {
            for (Outcome<Board> outcome : board.outcomes()) {
                children.add(new Branch(outcome.state(), depth, reach * outcome.probability(), outcome.probability()));
            }
        } else {
            for (Move move : board.moves()) {
                children.add(new Branch(board.play(move), depth - 1, reach, 1));
            }
        }
        return children;
    }
}
