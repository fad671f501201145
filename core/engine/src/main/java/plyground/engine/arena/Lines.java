package plyground.engine.arena;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import org.jspecify.annotations.Nullable;

/** Reads a file's lines as bytes from any place in it, without moving the place where it is being written. */
final class Lines {
    /** More than the longest game takes. */
    private static final int MAX_LENGTH = 16 << 20;

    private final FileChannel channel;
    private final ByteBuffer buffer;
    private long position;

    Lines(FileChannel channel, long position, int bufferBytes) {
        this.channel = channel;
        this.position = position;
        this.buffer = ByteBuffer.allocate(bufferBytes).flip();
    }

    /** Where the next line starts. */
    long position() {
        return position;
    }

    /** The next line, or null if no whole line is left. One that is too long to be ours is cut short. */
    byte @Nullable [] next() throws IOException {
        var line = new ByteArrayOutputStream();
        long length = 0;
        while (buffer.hasRemaining() || fill(position + length)) {
            int start = buffer.position();
            boolean ended = false;
            while (buffer.hasRemaining() && !ended) {
                ended = buffer.get() == '\n';
            }
            length += buffer.position() - start;
            if (length <= MAX_LENGTH) {
                line.write(buffer.array(), start, buffer.position() - start);
            }
            if (ended) {
                position += length;
                return line.toByteArray();
            }
        }
        return null;
    }

    private boolean fill(long from) throws IOException {
        channel.read(buffer.clear(), from);
        return buffer.flip().hasRemaining();
    }
}
