package plyground.ui.scene;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import plyground.api.scene.Frame;

/** The frames that wait to be shown, and how far the first has come. Times are in milliseconds. */
final class Reel {
    /** Frames that come this close together belong to one turn, such as a move and the tile that follows it. */
    private static final double ONE_TURN = 25;

    /** When a new turn comes, what is left of the last one is squeezed into this time. */
    private static final double CATCH_UP = 60;

    private final Deque<Entry> entries = new ArrayDeque<>();
    private final Consumer<Frame> started;
    private double turnStart;
    private double clock;

    private static final class Entry {
        final Frame frame;
        double millis;
        double progress;
        boolean hurried;
        boolean announced;

        Entry(Frame frame) {
            this.frame = frame;
            this.millis = frame.millis();
        }

        double millisLeft() {
            return millis * (1 - progress);
        }
    }

    Reel(Consumer<Frame> started) {
        this.started = started;
    }

    void add(List<Frame> frames, double now) {
        advance(now);
        if (entries.isEmpty() || now - turnStart > ONE_TURN) {
            hurry();
            turnStart = now;
        }
        frames.forEach(frame -> entries.add(new Entry(frame)));
        advance(now);
    }

    void advance(double now) {
        double passed = now - clock;
        clock = now;
        while (!entries.isEmpty()) {
            Entry first = entries.getFirst();
            if (passed < first.millisLeft()) {
                first.progress += passed / first.millis;
                announce(first);
                return;
            }
            passed -= first.millisLeft();
            announce(entries.removeFirst());
        }
    }

    void skip() {
        while (!entries.isEmpty()) {
            announce(entries.removeFirst());
        }
    }

    @Nullable
    Frame frame() {
        return entries.isEmpty() ? null : entries.getFirst().frame;
    }

    double progress() {
        return entries.isEmpty() ? 1 : entries.getFirst().progress;
    }

    private void hurry() {
        while (!entries.isEmpty() && entries.getFirst().hurried) {
            announce(entries.removeFirst());
        }
        double left = entries.stream().mapToDouble(Entry::millisLeft).sum();
        for (Entry entry : entries) {
            entry.millis *= Math.min(1, CATCH_UP / left);
            entry.hurried = true;
        }
    }

    private void announce(Entry entry) {
        if (!entry.announced) {
            entry.announced = true;
            started.accept(entry.frame);
        }
    }
}
