package plyground.engine.host.remote;

import java.time.Duration;

/**
 * What an outside plugin may use.
 *
 * @param move the time for one move
 * @param startUp the time for its constructor and static initialisers
 * @param nodes the most positions that it may generate for one move
 * @param ownTime whether times leave out what a busy machine keeps it waiting for a processor
 */
public record Allowance(Duration move, Duration startUp, int heapMegabytes, long nodes, boolean ownTime) {
    /** Two seconds a move, 512 MB, and any number of nodes. */
    public static final Allowance USUAL =
            new Allowance(Duration.ofSeconds(2), Duration.ofSeconds(5), 512, Long.MAX_VALUE, false);

    public Allowance withMove(Duration time) {
        return new Allowance(time, startUp, heapMegabytes, nodes, ownTime);
    }

    public Allowance withStartUp(Duration time) {
        return new Allowance(move, time, heapMegabytes, nodes, ownTime);
    }

    public Allowance withHeap(int megabytes) {
        return new Allowance(move, startUp, megabytes, nodes, ownTime);
    }

    public Allowance withNodes(long budget) {
        return new Allowance(move, startUp, heapMegabytes, budget, ownTime);
    }

    public Allowance onOwnTime() {
        return new Allowance(move, startUp, heapMegabytes, nodes, true);
    }
}
