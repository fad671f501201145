package plyground.engine.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The sole right to write in a folder. The system takes it back from a process that is killed. */
public final class FolderLock implements AutoCloseable {
    /** On some systems, closing any channel to a file drops the process's lock on it, so none is opened twice. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final FileChannel channel;

    private FolderLock(Path folder, FileChannel channel) {
        this.folder = folder;
        this.channel = channel;
    }

    /** Takes a folder, making it if need be, unless someone else has it. */
    public static Optional<FolderLock> tryOn(Path folder) {
        try {
            Files.createDirectories(folder);
            Path real = folder.toRealPath();
            return HELD.add(real) ? lock(real) : Optional.empty();
        } catch (IOException failure) {
            throw FileProblems.cannotWrite(folder, failure);
        }
    }

    private static Optional<FolderLock> lock(Path folder) throws IOException {
        FileChannel channel = null;
        boolean locked = false;
        try {
            channel = FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            locked = channel.tryLock() != null;
            return locked ? Optional.of(new FolderLock(folder, channel)) : Optional.empty();
        } finally {
            if (!locked) {
                if (channel != null) {
                    channel.close();
                }
                HELD.remove(folder);
            }
        }
    }

    public Path folder() {
        return folder;
    }

    public void deleteFiles(Predicate<String> byName) {
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                if (byName.test(String.valueOf(file.getFileName()))) {
                    Files.deleteIfExists(file);
                }
            }
        } catch (IOException failure) {
            throw FileProblems.cannotWrite(folder, failure);
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException failure) {
            throw FileProblems.cannotWrite(folder, failure);
        } finally {
            HELD.remove(folder);
        }
    }
}
