package plyground.engine.host.wire;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;

/** One end of a pair of pipes, which carry messages of a bounded size. One thread receives; any may send. */
public final class Channel {
    /** The largest message. */
    public static final int MAX_BYTES = 80 << 20;

    private static final int HEADER_BYTES = 1 + Integer.BYTES;
    private static final List<Kind> KINDS = List.of(Kind.values());

    /** What a message is. */
    public enum Kind {
        /** An {@link Order} for the worker. */
        ORDER,
        /** The answer to the last order is not wanted. */
        CANCEL,
        /** Text that a plugin printed. */
        PRINTED,
        /** The answer to the last order. */
        ANSWER,
        /** A {@link Failure} in place of the answer. */
        FAILURE
    }

    private final DataInputStream in;
    private final OutputStream out;
    private final byte[] header = new byte[HEADER_BYTES];
    private byte[] body = {};

    public Channel(InputStream in, OutputStream out) {
        this.in = new DataInputStream(in);
        this.out = out;
    }

    /** Sends a message in one write, so that the other end wakes once. */
    public synchronized void send(Kind kind, byte[] content) throws IOException {
        out.write(ByteBuffer.allocate(HEADER_BYTES + content.length)
                .put((byte) KINDS.indexOf(kind))
                .putInt(content.length)
                .put(content)
                .array());
        out.flush();
    }

    /** Waits for the next message, of at most {@code maxBytes}, and reads no further than its end. */
    public Kind receive(int maxBytes) throws IOException {
        in.readFully(header);
        int length = ByteBuffer.wrap(header).getInt(1);
        if (header[0] < 0 || header[0] >= KINDS.size() || length < 0) {
            throw new GarbledException("it is not a message");
        }
        checkSize(length, maxBytes);
        body = new byte[length];
        in.readFully(body);
        return KINDS.get(header[0]);
    }

    /** Hands over the content of the message just received. */
    public byte[] takeContent() {
        byte[] content = body;
        body = new byte[0];
        return content;
    }

    static void checkSize(long bytes, int maxBytes) {
        if (bytes > maxBytes) {
            throw new GarbledException("the message is larger than " + (maxBytes >> 20) + " MB");
        }
    }
}
