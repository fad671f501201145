package plyground.engine.host.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import plyground.engine.host.wire.Channel;

/** Takes the place of standard output and error, and passes a bounded amount of it on to the workbench. */
final class Printing extends OutputStream {
    private static final int SHOWN_A_CALL = 64 << 10;
    private static final int SHOWN_A_GAME = 1 << 20;
    private static final int FLOOD_MEGABYTES = 4;

    private final Channel channel;
    private final ByteArrayOutputStream waiting = new ByteArrayOutputStream();
    private long printedInCall;
    private long shownInGame;
    private volatile @Nullable Breach flood;

    Printing(Channel channel) {
        this.channel = channel;
    }

    /** Starts afresh, whatever the last plugin did to the streams. */
    synchronized void beginGame() {
        shownInGame = 0;
        PrintStream stream = new PrintStream(this, false, UTF_8);
        System.setOut(stream);
        System.setErr(stream);
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        long room = Math.min(SHOWN_A_CALL - printedInCall, SHOWN_A_GAME - shownInGame);
        if (room > 0) {
            int shown = (int) Math.min(room, length);
            waiting.write(bytes, offset, shown);
            shownInGame += shown;
            if (shown == room) {
                String span = shownInGame == SHOWN_A_GAME ? "game" : "move";
                waiting.writeBytes(("\n[The rest of this " + span + "'s printing is left out.]\n").getBytes(UTF_8));
            }
        }
        printedInCall += length;
        if (printedInCall > FLOOD_MEGABYTES << 20 && flood == null) {
            flood = new Breach("printed more than " + FLOOD_MEGABYTES + " MB at one go");
        }
    }

    Optional<Breach> flood() {
        return Optional.ofNullable(flood);
    }

    void checkFlood() {
        Breach breach = flood;
        if (breach != null) {
            throw breach;
        }
    }

    /** Sends what has been printed so far. */
    synchronized void pass() throws IOException {
        if (waiting.size() > 0) {
            channel.send(Channel.Kind.PRINTED, waiting.toByteArray());
            waiting.reset();
        }
    }

    synchronized void endCall() throws IOException {
        pass();
        printedInCall = 0;
        flood = null;
    }
}
