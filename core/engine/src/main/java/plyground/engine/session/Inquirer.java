package plyground.engine.session;

import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import plyground.api.Game;
import plyground.engine.plugins.OutsideGame;

/**
 * Has the open game play, parse or draw without holding up the window. A built-in game answers at once. An {@link
 * OutsideGame} is asked in the background, and its answers, or its faults, come home in the order of the questions.
 */
public final class Inquirer {
    private final Executor home;
    private final Executor background = Daemons.lane("game");
    private final Signal<Boolean> allAnswered = new Signal<>();

    /** The latest question on each topic, until it is put. */
    private final Map<Object, Supplier<?>> unasked = new ConcurrentHashMap<>();

    private boolean outside;
    private long gameNumber;
    private int awaited;

    Inquirer(Executor home) {
        this.home = home;
    }

    /** Puts a question, which must read nothing that changes. Opening another game drops the answer. */
    public <T> void ask(Supplier<T> question, Consumer<T> onAnswer) {
        askAbout(new Object(), question, onAnswer);
    }

    /** The same, but it is passed over if a later question on its topic comes before it has been put. */
    public <T> void askAbout(Object topic, Supplier<T> question, Consumer<T> onAnswer) {
        if (!outside) {
            onAnswer.accept(question.get());
            return;
        }
        long askedOf = gameNumber;
        awaited++;
        unasked.put(topic, question);
        background.execute(() -> {
            Runnable reply = unasked.remove(topic, question) ? replyTo(question, onAnswer) : () -> {};
            home.execute(() -> deliver(askedOf, reply));
        });
    }

    /** Runs an action once the answers to the questions so far have come. */
    public void afterwards(Runnable action) {
        ask(() -> action, Runnable::run);
    }

    /** Whether an answer is still to come. */
    public boolean isWaiting() {
        return awaited > 0;
    }

    /** Fires when the last awaited answer has come. */
    public Signal<Boolean> allAnswered() {
        return allAnswered;
    }

    void turnTo(Game<?> game) {
        dropQuestions();
        outside = game instanceof OutsideGame;
    }

    void dropQuestions() {
        unasked.clear();
        gameNumber++;
        awaited = 0;
    }

    private static <T> Runnable replyTo(Supplier<T> question, Consumer<T> onAnswer) {
        try {
            T answer = question.get();
            return () -> onAnswer.accept(answer);
        } catch (CancellationException workerTakenAway) {
            return () -> {};
        } catch (RuntimeException failure) {
            return () -> {
                throw failure;
            };
        }
    }

    private void deliver(long askedOf, Runnable reply) {
        if (askedOf != gameNumber) {
            return;
        }
        awaited--;
        try {
            reply.run();
        } finally {
            if (!isWaiting()) {
                allAnswered.fire(true);
            }
        }
    }
}
