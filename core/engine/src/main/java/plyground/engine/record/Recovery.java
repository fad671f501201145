package plyground.engine.record;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import plyground.api.BadInputException;
import plyground.engine.files.FileProblems;

/**
 * One workbench's folder for a copy of its open game. The owner holds a lock in it, which the system releases however
 * the process ends, so a folder whose lock can be taken was left by a crash. Failures are {@link BadInputException}s.
 */
public final class Recovery implements AutoCloseable {
    private static final String LOCK = "lock";
    private static final String GAME = "game.json";

    /** On some systems, closing any channel to a file drops the process's lock on it, so none is opened twice. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final FileChannel lock;

    private Recovery(Path folder, FileChannel lock) {
        this.folder = folder;
        this.lock = lock;
    }

    /** A new folder for this workbench, below the one that all share. */
    public static Recovery create(Path shared) {
        Path folder = shared.resolve(UUID.randomUUID().toString());
        try {
            Files.createDirectories(folder);
            return claim(folder).orElseThrow(() -> new IOException("it is locked"));
        } catch (IOException failure) {
            throw FileProblems.cannotWrite(folder, failure);
        }
    }

    /** Takes over the newest copy whose workbench is gone, if there is one. */
    public static Optional<Recovery> abandoned(Path shared) {
        if (!Files.isDirectory(shared)) {
            return Optional.empty();
        }
        try {
            List<Path> folders = list(shared).stream()
                    .filter(folder -> Files.isRegularFile(folder.resolve(GAME)))
                    .sorted(Comparator.comparingLong(
                            folder -> -folder.resolve(GAME).toFile().lastModified()))
                    .toList();
            for (Path folder : folders) {
                Optional<Recovery> claimed = claim(folder);
                if (claimed.isPresent()) {
                    return claimed;
                }
            }
            return Optional.empty();
        } catch (IOException failure) {
            throw FileProblems.cannotRead(shared, failure);
        }
    }

    private static Optional<Recovery> claim(Path folder) throws IOException {
        Path real = folder.toRealPath();
        if (!HELD.add(real)) {
            return Optional.empty();
        }
        FileChannel channel = null;
        boolean locked = false;
        try {
            channel = FileChannel.open(real.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            locked = channel.tryLock() != null;
            return locked ? Optional.of(new Recovery(real, channel)) : Optional.empty();
        } finally {
            if (!locked) {
                if (channel != null) {
                    channel.close();
                }
                HELD.remove(real);
            }
        }
    }

    /** The copy, which is an ordinary saved game. */
    public Path file() {
        return folder.resolve(GAME);
    }

    public void keep(SavedGame game) {
        SaveFiles.write(file(), game);
    }

    /** Deletes the copy and its folder, and closes this. */
    public void discard() {
        try {
            // The copy goes while the lock is held, so that no other workbench offers it.
            Files.deleteIfExists(file());
            close();
            for (Path left : list(folder)) {
                Files.deleteIfExists(left);
            }
            Files.deleteIfExists(folder);
        } catch (IOException failure) {
            throw FileProblems.cannotWrite(folder, failure);
        }
    }

    /** Lets go of the copy, which the next start will offer. */
    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException failure) {
            throw FileProblems.cannotWrite(folder, failure);
        } finally {
            HELD.remove(folder);
        }
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.toList();
        }
    }
}
