package plyground.engine.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import plyground.engine.plugins.Agent;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Decision;
import plyground.engine.plugins.Request;
import plyground.engine.plugins.Spec;
import plyground.engine.record.GameRecord;
import plyground.engine.record.Seat;
import plyground.engine.record.Thought;
import plyground.engine.record.Turn;

/** Autoplay flat out: plays on in the background, and hands the moves home about once a frame. */
record Race(Catalog catalog, GameRecord record, List<Seat> seats, Turn from, Consumer<List<Turn>> onMoves) {
    private static final long FRAME_NANOS = TimeUnit.MILLISECONDS.toNanos(16);

    void run(SearchThread.Job job) {
        Queue<Turn> waiting = new ConcurrentLinkedQueue<>();
        long handedOver = System.nanoTime();
        try {
            for (Turn turn = from; !turn.state().isOver() && !job.cancelled(); ) {
                turn = next(turn, job);
                waiting.add(turn);
                if (System.nanoTime() - handedOver >= FRAME_NANOS) {
                    handedOver = System.nanoTime();
                    job.deliver(() -> handOver(waiting));
                }
            }
        } finally {
            job.deliver(() -> handOver(waiting));
        }
    }

    private Turn next(Turn turn, SearchThread.Job job) {
        int player = turn.state().player();
        Spec spec = seats.get(player).strategy();
        Agent agent = job.agent(catalog, record, player, spec);
        long seed = record.strategySeed(turn);
        Decision decision = agent.decide(turn.state(), new Request(seed, Request.allCores(), false, job::cancelled));
        return turn.after(decision.move(), record.referee(), Thought.of(spec, decision));
    }

    private void handOver(Queue<Turn> waiting) {
        List<Turn> turns = new ArrayList<>();
        for (Turn turn = waiting.poll(); turn != null; turn = waiting.poll()) {
            turns.add(turn);
        }
        if (!turns.isEmpty()) {
            onMoves.accept(turns);
        }
    }
}
