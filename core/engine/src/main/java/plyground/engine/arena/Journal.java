package plyground.engine.arena;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Iterator;
import java.util.Optional;
import plyground.api.BadInputException;
import plyground.engine.files.AtomicFiles;
import plyground.engine.files.FileProblems;
import plyground.engine.files.Places;

/**
 * The file of a run: a {@link Header}, then a line for each game in the order that they finished. Lines are only ever
 * added, so a kill can tear no more than the last, and that game is played again.
 */
public final class Journal implements AutoCloseable {
    private static final int BUFFER_BYTES = 1 << 16;
    private static final int ONE_LINE_BYTES = 1 << 10;

    /** The lock is on a byte past any real end, since on some systems it keeps readers out. */
    private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

    private final Path file;
    private final FileChannel channel;
    private final Results results;
    private final OutputStream out;
    private long end;

    private interface Opening {
        Journal of(FileChannel channel) throws IOException;
    }

    private Journal(Path file, FileChannel channel, Header header, Lines games) throws IOException {
        this.file = file;
        this.channel = channel;
        results = new Results(header);
        end = games.position();
        for (byte[] line = games.next(); line != null; line = games.next()) {
            Entry.read(line).ifPresent(entry -> results.add(entry, end));
            end = games.position();
        }
        out = new BufferedOutputStream(Channels.newOutputStream(channel.position(end)), BUFFER_BYTES);
    }

    /** Opens a run's file to look at it. */
    public static Journal read(Path file) {
        try {
            return keeping(FileChannel.open(file), channel -> {
                var lines = new Lines(channel, 0, BUFFER_BYTES);
                return new Journal(file, channel, headerOf(file, lines), lines);
            });
        } catch (IOException failure) {
            throw FileProblems.cannotRead(file, failure);
        }
    }

    /** Reads only which run a file holds. */
    public static Header headerOf(Path file) {
        try (FileChannel channel = FileChannel.open(file)) {
            return headerOf(file, new Lines(channel, 0, BUFFER_BYTES));
        } catch (IOException failure) {
            throw FileProblems.cannotRead(file, failure);
        }
    }

    /** Starts a run in a file, or goes on with it. A file with other games, or that is no run's, is refused and kept. */
    public static Journal open(Path file, Header header) {
        try {
            Places.makeFolderFor(file);
            return keeping(
                    FileChannel.open(
                            file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE),
                    channel -> resume(file, channel, header));
        } catch (IOException failure) {
            throw FileProblems.cannotWrite(file, failure);
        }
    }

    private static Journal resume(Path file, FileChannel channel, Header header) throws IOException {
        lock(file, channel);
        var lines = new Lines(channel, 0, BUFFER_BYTES);
        if (channel.size() > 0) {
            Optional<String> difference = headerOf(file, lines).differenceFrom(header);
            if (lines.position() < channel.size()) {
                if (difference.isPresent()) {
                    throw new BadInputException(file + " holds a different run: it has " + difference.get()
                            + ". Name another file, or delete that one.");
                }
                var journal = new Journal(file, channel, header, lines);
                channel.truncate(journal.end);
                return journal;
            }
        }
        Channels.newOutputStream(channel.truncate(0)).write(header.line());
        return new Journal(file, channel, header, new Lines(channel, channel.size(), 1));
    }

    private static void lock(Path file, FileChannel channel) {
        try {
            if (channel.tryLock(LOCKED_BYTE, 1, false) == null) {
                throw inUse(file);
            }
        } catch (OverlappingFileLockException inThisProcess) {
            throw inUse(file);
        } catch (IOException noLocks) {
            // Clusters often mount their disks without locks, and the run must still work there.
        }
    }

    private static BadInputException inUse(Path file) {
        return new BadInputException("Another run is writing to " + file + ".");
    }

    private static Header headerOf(Path file, Lines lines) throws IOException {
        byte[] first = lines.next();
        if (first == null) {
            throw Header.notAJournal(file);
        }
        return Header.read(file, first);
    }

    private static Journal keeping(FileChannel channel, Opening opening) throws IOException {
        try {
            return opening.of(channel);
        } catch (IOException | RuntimeException failure) {
            channel.close();
            throw failure;
        }
    }

    public Path file() {
        return file;
    }

    public Results results() {
        return results;
    }

    /** All that is known of a finished game, read from the disk. */
    public Entry entry(int game) {
        return Entry.read(line(game)).filter(entry -> entry.game() == game).orElseThrow(this::changed);
    }

    /** Writes the finished games, in order, as the file of the same run. */
    public void copyTo(Path copy) {
        AtomicFiles.write(copy, to -> {
            to.write(results.header().line());
            for (Iterator<Integer> games = results.games().iterator(); games.hasNext(); ) {
                to.write(line(games.next()));
            }
        });
    }

    byte[] line(int game) {
        try {
            byte[] line = new Lines(channel, results.placeOf(game), ONE_LINE_BYTES).next();
            if (line == null) {
                throw changed();
            }
            return line;
        } catch (IOException failure) {
            throw FileProblems.cannotRead(file, failure);
        }
    }

    void append(Entry entry, byte[] line) throws IOException {
        out.write(line);
        results.add(entry, end);
        end += line.length;
    }

    void flush() throws IOException {
        out.flush();
    }

    private BadInputException changed() {
        return new BadInputException(file + " has changed since it was opened.");
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException failure) {
            throw FileProblems.cannotWrite(file, failure);
        }
    }
}
