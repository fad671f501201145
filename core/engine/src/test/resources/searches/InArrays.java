import plyground.api.*;

/** Returns the value and the place of the move in an array. */
public class InArrays implements Strategy<State> {
    public Move choose(State state, Context context) {
        return state.moves().get((int) search(state, context.depth(), context)[1]);
    }

    static double[] search(State state, int depth, Context context) {
        if (depth == 0 || state.isOver()) return new double[] {context.evaluate(state), -1};
        if (state.isChance()) {
            double sum = 0;
            for (var tile : state.outcomes()) sum += tile.probability() * search(tile.state(), depth, context)[0];
            return new double[] {sum, -1};
        }
        double[] best = {-Double.MAX_VALUE, -1};
        for (int i = 0; i < state.moves().size(); i++) {
            double value = search(state.play(state.moves().get(i)), depth - 1, context)[0];
            if (value > best[0]) best = new double[] {value, i};
        }
        return best;
    }
}
