package plyground.engine.host.load;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import plyground.api.BadInputException;
import plyground.engine.files.FileProblems;

/** Finds plugins on the disk, and reads them into memory. No file is open once a call has returned. */
public final class Disk {
    private static final int MAX_MEGABYTES = 64;
    private static final int MAX_FILES = 20_000;
    private static final int MAX_FOLDER_DEPTH = 24;
    private static final Set<String> LITTER = Set.of("__MACOSX", "module-info.java", "package-info.java");
    private static final Set<String> BUILD_OUTPUT = Set.of("target", "build", "out", "bin");

    /** It may hold a copy of the sources, but the plugin is the jar beside it. */
    private static final Path MAVEN_CLASSES = Path.of("target", "classes");

    private final NavigableMap<String, byte[]> files = new TreeMap<>();
    private int room = MAX_MEGABYTES << 20;

    private Disk() {}

    /** What may be a plugin in a plugin folder, in order of name. A folder that is not there holds none. */
    public static List<Path> candidatesIn(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !isLitter(entry) && isCandidate(entry))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException noFolder) {
            return List.of();
        }
    }

    private static boolean isCandidate(Path entry) {
        String name = nameOf(entry).toLowerCase(Locale.ROOT);
        return Files.isDirectory(entry)
                ? !BUILD_OUTPUT.contains(name)
                        && !entry.toAbsolutePath().normalize().endsWith(MAVEN_CLASSES)
                        && filesOf(entry).keySet().stream().anyMatch(Unit::isSource)
                : Stream.of(".java", ".jar", ".class").anyMatch(name::endsWith);
    }

    /** Differs once any file of these plugins has changed. It reads none of them. */
    public static List<Object> stamp(List<Path> plugins) {
        List<Object> stamp = new ArrayList<>();
        for (Path plugin : plugins) {
            for (Path file : filesOf(plugin).values()) {
                stamp.add(file);
                try {
                    BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
                    stamp.addAll(List.of(attributes.size(), attributes.lastModifiedTime()));
                } catch (IOException gone) {
                    stamp.add("gone");
                }
            }
        }
        return stamp;
    }

    /** Where each file of a plugin is, by its path in the plugin. A Maven project gives only its main sources. */
    public static NavigableMap<String, Path> filesOf(Path plugin) {
        NavigableMap<String, Path> found = new TreeMap<>();
        if (!Files.isDirectory(plugin)) {
            found.put(nameOf(plugin), plugin);
            return found;
        }
        Path main = plugin.resolve(nameOf(plugin).equals("src") ? "main" : "src/main");
        List<Path> roots = Files.isDirectory(main.resolve("java"))
                ? List.of(main.resolve("java"), main.resolve("resources"))
                : List.of(plugin);
        roots.forEach(root -> walk(root, root, 0, found));
        return found;
    }

    /** Those of a plugin's files that are read. Classes that a compiler left beside the sources are out of date by now. */
    public static NavigableMap<String, Path> filesReadOf(Path plugin) {
        NavigableMap<String, Path> files = filesOf(plugin);
        files.keySet().removeIf(path -> path.endsWith(".class"));
        return files;
    }

    private static void walk(Path root, Path folder, int depth, NavigableMap<String, Path> found) {
        try (Stream<Path> entries = Files.list(folder)) {
            entries.filter(entry -> !isLitter(entry) && found.size() <= MAX_FILES)
                    .forEach(entry -> {
                        if (Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS)) {
                            String separator = root.getFileSystem().getSeparator();
                            found.put(root.relativize(entry).toString().replace(separator, "/"), entry);
                        } else if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
                                && depth < MAX_FOLDER_DEPTH
                                && (depth > 0 || !BUILD_OUTPUT.contains(nameOf(entry)))) {
                            walk(root, entry, depth + 1, found);
                        }
                    });
        } catch (IOException | UncheckedIOException gone) {
            // A folder that is being moved or deleted has no files to offer.
        }
    }

    /**
     * Reads a plugin.
     *
     * @throws BadInputException if it cannot be read, or is too large
     */
    public static Unit read(Path plugin) {
        String name = nameOf(plugin);
        boolean isFile = !Files.isDirectory(plugin);
        boolean isJar = isFile && name.toLowerCase(Locale.ROOT).endsWith(".jar");
        if (isFile && !isJar && !Unit.isSource(name)) {
            throw new BadInputException(name + " is not a plugin. Give its .java file, or a jar.");
        }
        Disk disk = new Disk();
        try {
            if (isJar) {
                disk.readJar(plugin);
            } else {
                disk.readFiles(filesReadOf(plugin));
            }
        } catch (IOException failure) {
            throw FileProblems.cannotRead(plugin, failure);
        }
        return Unit.of(name, isJar, disk.files);
    }

    private void readFiles(NavigableMap<String, Path> paths) throws IOException {
        for (var file : paths.entrySet()) {
            try (InputStream in = Files.newInputStream(file.getValue())) {
                add(file.getKey(), in);
            }
        }
    }

    private void readJar(Path jar) throws IOException {
        try (ZipInputStream in = new ZipInputStream(new BufferedInputStream(Files.newInputStream(jar)))) {
            int entries = 0;
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                checkCount(++entries);
                add(entry.getName(), in);
            }
            if (entries == 0) {
                throw new ZipException("it is not a zip archive");
            }
            files.keySet().removeIf(path -> path.endsWith("/") || path.startsWith("__MACOSX/"));
        } catch (BadInputException tooLarge) {
            throw tooLarge;
        } catch (ZipException | EOFException | IllegalArgumentException damage) {
            throw new BadInputException(
                    nameOf(jar) + " is damaged, or is not a jar. Build it or copy it again.", damage);
        }
    }

    private void add(String path, InputStream in) throws IOException {
        byte[] content = in.readNBytes(room + 1);
        room -= content.length;
        if (room < 0) {
            throw new BadInputException(
                    "It holds more than " + MAX_MEGABYTES + " MB. Leave out what it does not need.");
        }
        files.put(path, content);
        checkCount(files.size());
    }

    private static void checkCount(int count) {
        if (count > MAX_FILES) {
            throw new BadInputException("It holds more than " + MAX_FILES + " files. Leave out what it does not need.");
        }
    }

    /** Whether a file or folder is hidden, or is otherwise never part of a plugin. */
    public static boolean isLitter(Path entry) {
        return nameOf(entry).startsWith(".") || LITTER.contains(nameOf(entry));
    }

    /** The name by which a plugin's file or folder is known. */
    public static String nameOf(Path path) {
        return String.valueOf(path.getFileName());
    }
}
