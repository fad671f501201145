package plyground.engine.train;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import plyground.api.BadInputException;
import plyground.engine.files.FileProblems;

/** The sole right to write in a training's folder. The system takes it back from a process that is killed. */
final class Claim implements AutoCloseable {
    /** Closing a second channel to a file would drop this process's lock on it, so none is ever opened. */
    private static final Set<Path> HELD_HERE = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final FileChannel lock;

    private Claim(Path folder, FileChannel lock) {
        this.folder = folder;
        this.lock = lock;
    }

    static Claim on(Path folder) {
        if (!HELD_HERE.add(folder)) {
            throw inUse(folder);
        }
        boolean held = false;
        try {
            Files.createDirectories(folder);
            var lock = FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() == null) {
                lock.close();
                throw inUse(folder);
            }
            held = true;
            return new Claim(folder, lock);
        } catch (IOException failure) {
            throw FileProblems.cannotWrite(folder, failure);
        } finally {
            if (!held) {
                HELD_HERE.remove(folder);
            }
        }
    }

    void deleteFiles(Predicate<String> byName) {
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                if (byName.test(String.valueOf(file.getFileName()))) {
                    Files.delete(file);
                }
            }
        } catch (IOException failure) {
            throw FileProblems.cannotWrite(folder, failure);
        }
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException failure) {
            throw FileProblems.cannotWrite(folder, failure);
        } finally {
            HELD_HERE.remove(folder);
        }
    }

    private static BadInputException inUse(Path folder) {
        return new BadInputException(
                folder.getFileName() + " is open in another window or command. Close it there first.");
    }
}
