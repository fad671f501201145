package plyground.engine.host.remote;

import java.time.Duration;

/**
 * What an outside plugin may use.
 *
 * @param move the time for one move
 * @param startUp the time for its constructor and static initialisers
 * @param nodes the most positions that it may generate for one move
 */
public record Allowance(Duration move, Duration startUp, int heapMegabytes, long nodes) {
    /** Two seconds a move, 512 MB, and any number of nodes. */
    public static final Allowance USUAL =
            new Allowance(Duration.ofSeconds(2), Duration.ofSeconds(5), 512, Long.MAX_VALUE);

    public Allowance withMove(Duration time) {
        return new Allowance(time, startUp, heapMegabytes, nodes);
    }

    public Allowance withStartUp(Duration time) {
        return new Allowance(move, time, heapMegabytes, nodes);
    }

    public Allowance withHeap(int megabytes) {
        return new Allowance(move, startUp, megabytes, nodes);
    }

    public Allowance withNodes(long budget) {
        return new Allowance(move, startUp, heapMegabytes, budget);
    }
}
