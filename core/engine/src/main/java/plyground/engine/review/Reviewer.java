package plyground.engine.review;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import plyground.api.Move;
import plyground.engine.plugins.Agent;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Decision;
import plyground.engine.plugins.PluginFault;
import plyground.engine.plugins.Request;
import plyground.engine.plugins.Spec;
import plyground.engine.record.GameRecord;
import plyground.engine.record.Thought;
import plyground.engine.record.Turn;
import plyground.engine.session.Crew;

/** Has a strategy judge a game. Its methods are slow, and throw a {@link CancellationException} once cancelled. */
public record Reviewer(Catalog catalog, GameRecord record, Spec judge, BooleanSupplier cancelled) {
    private static final int BETTER_LINE_MOVES = 6;

    /**
     * Judges a line, with the same result on any number of threads.
     *
     * @param line every turn from the start
     * @param progress hears how many moves are done, on any thread
     */
    public Review review(List<Turn> line, int threads, IntConsumer progress) {
        List<Turn> moves = line.subList(1, line.size());
        Appraisal[] appraisals = new Appraisal[moves.size()];
        var done = new AtomicInteger();
        Consumer<Crew> shift = crew -> {
            try (var own = new Judge(catalog, record, judge, crew::isStopped)) {
                crew.takeJobs(index -> {
                    appraisals[index] = own.appraise(moves.get(index));
                    progress.accept(done.incrementAndGet());
                });
            } catch (OutOfMemoryError full) {
                throw new PluginFault(judge.id() + " ran out of memory.", full);
            }
        };
        Crew.start("review", threads, moves.size(), cancelled, shift).finish();
        return Review.of(judge, moves, Arrays.asList(appraisals));
    }

    /** A few moves as the judge would play them from a turn. They are not yet part of the record. */
    public List<Turn> betterLine(Turn from) {
        List<Turn> turns = new ArrayList<>();
        try (Agent agent = catalog.agent(record.game(), judge)) {
            Turn turn = from;
            while (turns.size() < BETTER_LINE_MOVES && !turn.state().isOver()) {
                Decision decision = agent.decide(turn.state(), requestAt(turn));
                turn = turn.after(decision.move(), record.referee(), Thought.of(judge, decision));
                turns.add(turn);
            }
        }
        return turns;
    }

    /** The move that the judge makes at a turn today. */
    public Move choiceAt(Turn turn) {
        try (Agent agent = catalog.agent(record.game(), judge)) {
            return agent.decide(turn.state(), requestAt(turn)).move();
        }
    }

    private Request requestAt(Turn turn) {
        return new Request(record.strategySeed(turn), 1, false, cancelled);
    }
}
