package plyground.engine.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import plyground.api.BadInputException;
import plyground.engine.files.AtomicFiles;
import plyground.engine.files.FileProblems;
import plyground.engine.host.load.Disk;

/** A zip that carries the product elsewhere, with files of the teacher's. */
public final class Parcel {
    /** Writes one entry. */
    @FunctionalInterface
    private interface Entry {
        void writeTo(Path path) throws IOException;
    }

    private final SortedMap<String, Entry> entries = new TreeMap<>();

    Parcel() {}

    /**
     * The jar that is running.
     *
     * @throws BadInputException if the product runs from folders of classes
     */
    public static Path runningJar() {
        String classPath = System.getProperty("java.class.path");
        Path jar = Path.of(classPath.split(File.pathSeparator, -1)[0]);
        if (classPath.contains(File.pathSeparator) || !Files.isRegularFile(jar)) {
            throw new BadInputException("The zip needs a copy of plyground.jar. Run Plyground from that jar.");
        }
        return jar;
    }

    /** Refuses a slip that would write the zip over an assignment, a plugin or the jar. */
    public static void checkName(Path zip) {
        if (!zip.toString().toLowerCase(Locale.ROOT).endsWith(".zip")) {
            throw new BadInputException("The name of the zip must end in .zip, and " + zip + " does not.");
        }
    }

    void addFolder(String path) {
        add(path, Files::createDirectories);
    }

    void addFile(String path, Path file) {
        add(path, entry -> Files.copy(file.toRealPath(), entry));
    }

    void addText(String path, String text) {
        add(path, entry -> Files.write(entry, text.getBytes(UTF_8)));
    }

    void addScript(String path, String text) {
        add(path, entry -> {
            Files.write(entry, text.getBytes(UTF_8));
            Files.setPosixFilePermissions(entry, PosixFilePermissions.fromString("rwxr-xr-x"));
        });
    }

    /** Adds just what the loader reads of a plugin, and so not a project's tests, history or build. */
    void addPlugin(String folder, Path plugin) {
        String prefix = Files.isDirectory(plugin) ? folder + Disk.nameOf(plugin) + "/" : folder;
        Disk.filesReadOf(plugin).forEach((path, file) -> addFile(prefix + path, file));
    }

    private void add(String path, Entry entry) {
        if (entries.putIfAbsent(path, entry) != null) {
            throw new BadInputException("Two of the files would both be " + path + " in the zip. Rename one.");
        }
    }

    /** Only the JDK's zip file system can mark a script as executable. */
    void write(Path zip) {
        try (Scratch scratch = new Scratch()) {
            Path draft = scratch.folder().resolve("draft.zip");
            try (FileSystem inside =
                    FileSystems.newFileSystem(draft, Map.of("create", true, "enablePosixFileAttributes", true))) {
                for (var entry : entries.entrySet()) {
                    Path path = inside.getPath("/", entry.getKey());
                    Files.createDirectories(path.getParent());
                    entry.getValue().writeTo(path);
                }
            }
            AtomicFiles.write(zip, out -> Files.copy(draft, out));
        } catch (IOException failure) {
            throw FileProblems.cannotWrite(zip, failure);
        }
    }
}
