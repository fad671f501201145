package plyground.engine.play;

/** What decisions cost: how many there were, the positions searched for them, and the time taken. */
public record Effort(long moves, long nodes, long nanos) {
    public static final Effort NONE = new Effort(0, 0, 0);

    public Effort plus(Effort other) {
        return new Effort(moves + other.moves, nodes + other.nodes, nanos + other.nanos);
    }

    public double millisPerMove() {
        return moves == 0 ? 0 : nanos / 1e6 / moves;
    }

    public double nodesPerMove() {
        return moves == 0 ? 0 : (double) nodes / moves;
    }
}
