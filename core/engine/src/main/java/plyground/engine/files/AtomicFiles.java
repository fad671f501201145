package plyground.engine.files;

import java.io.BufferedOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import plyground.api.BadInputException;

/**
 * Writes a file whole or not at all. The bytes go to a draft beside it, which takes its place only once they are on
 * the disk, so a full disk, a read-only folder or a kill leaves the old file as it was. Missing folders are created.
 */
public final class AtomicFiles {
    /** How the name of an unfinished file ends. */
    public static final String DRAFT_SUFFIX = ".plyground-draft";

    private static final int BUFFER_BYTES = 1 << 16;

    /** Writes a file's bytes. It may close the stream, but need not. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFiles() {}

    /** Writes text as UTF-8, or throws a {@link BadInputException} that says why it could not. */
    public static void writeString(Path file, String text) {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Writes bytes, or throws a {@link BadInputException} that says why it could not. */
    public static void write(Path file, byte[] bytes) {
        write(file, out -> out.write(bytes));
    }

    /** Writes what {@code content} produces, or throws a {@link BadInputException} that says why it could not. */
    public static void write(Path file, Content content) {
        try {
            replace(targetOf(file), content);
        } catch (IOException failure) {
            throw FileProblems.cannotWrite(file, failure);
        } catch (UncheckedIOException failure) {
            throw FileProblems.cannotWrite(file, Objects.requireNonNull(failure.getCause()));
        }
    }

    /** A rename would happily replace a link, a device or a read-only file, so those are looked at first. */
    private static Path targetOf(Path file) throws IOException {
        if (!Files.exists(file)) {
            Places.makeFolderFor(file);
            return file;
        }
        if (!Files.isRegularFile(file)) {
            throw new IOException(Files.isDirectory(file) ? "it is a folder" : "it is not an ordinary file");
        }
        if (!Files.isWritable(file)) {
            throw new IOException("it is read-only");
        }
        return file.toRealPath();
    }

    private static void replace(Path target, Content content) throws IOException {
        Path draft = target.resolveSibling(
                "." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + DRAFT_SUFFIX);
        FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        try {
            try (channel) {
                copyPermissions(target, draft);
                var out = new BufferedOutputStream(Channels.newOutputStream(channel), BUFFER_BYTES);
                content.writeTo(new KeptOpen(out));
                out.flush();
                channel.force(true);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void copyPermissions(Path from, Path to) throws IOException {
        if (Files.exists(from) && Files.getFileAttributeView(from, PosixFileAttributeView.class) != null) {
            var permissions = Files.getPosixFilePermissions(from);
            // Some drives refuse any change of permissions, and give every file the same ones.
            if (!permissions.equals(Files.getPosixFilePermissions(to))) {
                Files.setPosixFilePermissions(to, permissions);
            }
        }
    }

    private static final class KeptOpen extends FilterOutputStream {
        KeptOpen(OutputStream out) {
            super(out);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            out.write(bytes, offset, length);
        }

        @Override
        public void close() throws IOException {
            flush();
        }
    }
}
