package plyground.engine.host.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import plyground.api.BadInputException;
import plyground.engine.host.wire.Call;
import plyground.engine.host.wire.Channel;
import plyground.engine.host.wire.Decoder;
import plyground.engine.host.wire.Encoder;
import plyground.engine.host.wire.Failure;
import plyground.engine.host.wire.GarbledException;
import plyground.engine.host.wire.Order;
import plyground.engine.host.wire.Part;
import plyground.engine.plugins.PluginFault;

/** A worker JVM, which one thread at a time may call. Nothing that it sends is taken on trust. */
final class Worker {
    static final BooleanSupplier WANTED = () -> false;

    /** Only an explanation has reason to be larger. */
    private static final int MAX_ANSWER = 8 << 20;

    private static final int MAX_PRINTED_A_CALL = 128 << 10;
    private static final int MAX_LAST_WORDS = 600;

    final int heapMegabytes;
    final boolean ownTime;
    final boolean debuggable;

    /** The code that it has loaded. */
    @Nullable
    Loadout loadout;

    /** The game whose questions it is set to answer. */
    @Nullable
    Part game;

    int lastAnswerBytes;

    private final Process process;
    private final Channel channel;
    private final Consumer<Printed> printed;
    private volatile boolean killed;

    Worker(Allowance allowance, int debugPort, Consumer<Printed> printed) {
        this.heapMegabytes = allowance.heapMegabytes();
        this.ownTime = allowance.ownTime();
        this.debuggable = debugPort != Workers.NO_DEBUG_PORT;
        this.printed = printed;
        process = Launch.worker(heapMegabytes, ownTime, debugPort);
        channel = new Channel(process.getInputStream(), process.getOutputStream());
    }

    /**
     * Has an order carried out. The calling thread reads the answer itself, since a hand-over between threads would
     * cost as much as the whole round trip.
     *
     * @throws PluginFault if the plugin failed
     * @throws BadInputException if it refused what it was given
     * @throws CancellationException if {@code cancelled} turned true
     */
    Object call(Order order, Subject subject, BooleanSupplier cancelled) {
        Exchange exchange = new Exchange(this, order, cancelled);
        try {
            exchange.begin();
            channel.send(Channel.Kind.ORDER, Encoder.encode(Order.class, exchange.order()));
            exchange.sent();
            Channel.Kind kind = awaitEnd(subject, order.call() instanceof Call.Expand ? Channel.MAX_BYTES : MAX_ANSWER);
            if (kind == Channel.Kind.ANSWER) {
                byte[] answer = channel.takeContent();
                lastAnswerBytes = answer.length;
                return Decoder.decode(order.call().answerType(), answer);
            }
            throw failed(Decoder.decode(Failure.class, channel.takeContent()), subject);
        } catch (IOException | GarbledException broken) {
            throw lost(broken, exchange, subject);
        } finally {
            exchange.end();
        }
    }

    private Channel.Kind awaitEnd(Subject subject, int maxBytes) throws IOException {
        long room = MAX_PRINTED_A_CALL;
        Channel.Kind kind = channel.receive(maxBytes);
        while (kind == Channel.Kind.PRINTED) {
            byte[] text = channel.takeContent();
            room -= text.length;
            if (room < 0) {
                throw new GarbledException("it printed past its limit");
            }
            printed.accept(new Printed(subject.origin(), new String(text, UTF_8), false));
            kind = channel.receive(maxBytes);
        }
        return kind;
    }

    private RuntimeException failed(Failure failure, Subject subject) {
        if (failure.fatal()) {
            kill();
        }
        return switch (failure.kind()) {
            case CANCELLED -> new CancellationException();
            case BAD_INPUT -> new BadInputException(failure.what());
            case FAULT -> {
                String where = failure.line()
                        .map(line -> " at " + line.file() + ":" + line.line())
                        .orElse("");
                String message = subject.nameFor(failure.origin()) + " failed" + where + ": it " + failure.what();
                String sentence = message.endsWith(".") ? message : message + ".";
                String origin = failure.origin().isEmpty() ? subject.origin() : failure.origin();
                printed.accept(new Printed(origin, sentence + "\n" + failure.trace(), true));
                yield new PluginFault(sentence, null, failure.line().orElse(null));
            }
        };
    }

    private RuntimeException lost(Exception broken, Exchange exchange, Subject subject) {
        String what;
        if (exchange.isOverdue()) {
            what = "ran out of time, and did not answer";
        } else if (killed || exchange.isCancelled()) {
            kill();
            return new CancellationException();
        } else if (broken instanceof GarbledException) {
            what = "gave an answer that cannot be used: " + broken.getMessage();
        } else {
            what = "ended the Java that it ran in" + lastWords();
        }
        return failed(Failure.of(Failure.Kind.FAULT, what, true), subject);
    }

    private String lastWords() {
        try {
            if (!process.waitFor(1, TimeUnit.SECONDS)) {
                return "";
            }
            int length = Math.min(MAX_LAST_WORDS, process.getErrorStream().available());
            String words = new String(process.getErrorStream().readNBytes(length), UTF_8).strip();
            return " (exit status " + process.exitValue() + ")" + (words.isEmpty() ? "" : ": " + words);
        } catch (IOException closed) {
            return "";
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
            return "";
        }
    }

    void sendCancel() {
        try {
            channel.send(Channel.Kind.CANCEL, new byte[0]);
        } catch (IOException gone) {
            kill();
        }
    }

    boolean isAlive() {
        return !killed && process.isAlive();
    }

    void kill() {
        killed = true;
        process.destroyForcibly();
        if (debuggable) {
            // The port is free for the next worker only once this one has gone.
            process.onExit().join();
        }
    }
}
