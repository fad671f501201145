package plyground.engine.scaffold;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import plyground.engine.files.FileProblems;

/** The product's own classes and sources, wherever it runs from. */
public final class Shipped {
    private static final String SOURCES = "plyground/api-sources/";

    private Shipped() {}

    /** The sources of the API and of the games' public types, by paths such as {@code plyground/api/State.java}. */
    public static SortedMap<String, byte[]> sources() {
        SortedMap<String, byte[]> sources = new TreeMap<>();
        under(SOURCES).forEach((path, content) -> sources.put(path.substring(SOURCES.length()), content));
        return sources;
    }

    /** Every file on the class path below a folder, whose name ends with a slash. */
    static SortedMap<String, byte[]> under(String folder) {
        SortedMap<String, byte[]> files = new TreeMap<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            Path place = Path.of(entry);
            try {
                if (Files.isRegularFile(place)) {
                    try (FileSystem jar = FileSystems.newFileSystem(place)) {
                        collect(jar.getPath("/"), folder, files);
                    }
                } else {
                    collect(place, folder, files);
                }
            } catch (IOException failure) {
                throw FileProblems.cannotRead(place, failure);
            }
        }
        return files;
    }

    private static void collect(Path root, String folder, SortedMap<String, byte[]> files) throws IOException {
        if (!Files.isDirectory(root.resolve(folder))) {
            return;
        }
        try (Stream<Path> walk = Files.walk(root.resolve(folder), FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : walk.filter(Files::isRegularFile).toList()) {
                String path = root.relativize(file)
                        .toString()
                        .replace(root.getFileSystem().getSeparator(), "/");
                files.putIfAbsent(path, Files.readAllBytes(file));
            }
        }
    }
}
