package plyground.engine.grade.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.zip.ZipFile;
import plyground.api.BadInputException;
import plyground.engine.files.FileProblems;
import plyground.engine.files.Places;

/** Finds the code in one student's files and archives, and writes only that, under names of its own making. */
final class Unpacker implements AutoCloseable {
    static final int MAX_MEGABYTES = 200;
    static final int MAX_FILES = 20_000;
    static final int MAX_NESTING = 3;
    private static final int MAX_SOURCE_MEGABYTES = 8;
    private static final int MAX_RESOURCE_BYTES = 16 << 20;

    private final Path folder;
    private final List<ZipFile> archives = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final Set<String> written = new HashSet<>();
    private long room = (long) MAX_MEGABYTES << 20;
    private int sourceRoom = MAX_SOURCE_MEGABYTES << 20;
    private int filesLeft = MAX_FILES;

    Unpacker(Path folder) {
        this.folder = folder;
    }

    Unpacked unpack(List<Item> handedIn) {
        List<Item> files = expand(handedIn, 0);
        List<Source> sources = sourcesAmong(files);
        List<Item> jars = files.stream().filter(file -> file.endsIn(".jar")).toList();
        if (sources.stream().anyMatch(Source::looksLikePlugin) || (jars.isEmpty() && !sources.isEmpty())) {
            return new Unpacked(List.of(writeProject(sources, files)), notes);
        }
        if (jars.isEmpty()) {
            List<String> names = files.stream().map(Item::path).toList();
            throw new BadInputException(
                    names.isEmpty()
                            ? "It is empty."
                            : "It holds no .java file, jar or zip with code, only " + Words.few(names) + ".");
        }
        return unpackJars(jars);
    }

    /** A jar that was exported with its sources needs no service entries. */
    private Unpacked unpackJars(List<Item> jars) {
        List<Path> copies = new ArrayList<>();
        List<Item> inside = new ArrayList<>();
        for (Item jar : jars) {
            Path copy = copy(jar, "jars/" + copies.size() + "/" + plain(jar.name()));
            copies.add(copy);
            inside.addAll(contentOf(jar, copy));
        }
        List<Source> sources = sourcesAmong(inside);
        boolean hasSources = sources.stream().anyMatch(Source::looksLikePlugin);
        return new Unpacked(hasSources ? List.of(writeProject(sources, inside)) : copies, notes);
    }

    private List<Item> expand(List<Item> items, int nesting) {
        List<Item> files = new ArrayList<>();
        for (Item item : items) {
            if (--filesLeft < 0) {
                throw tooMuch(MAX_FILES + " files");
            } else if (item.endsIn(".zip") && nesting == MAX_NESTING) {
                throw new BadInputException("It holds zips within zips, more than " + MAX_NESTING + " deep.");
            } else if (item.endsIn(".zip")) {
                files.addAll(expand(contentOf(item, copy(item, "zips/" + archives.size())), nesting + 1));
            } else if (!item.name().isEmpty()) {
                files.add(item);
            }
        }
        return files;
    }

    private List<Item> contentOf(Item archive, Path copy) {
        try {
            ZipFile zip = Archive.open(copy, archive.name());
            archives.add(zip);
            return Archive.items(zip, archive.name(), MAX_FILES).stream()
                    .map(item -> item.at(archive.path() + "/" + item.path()))
                    .toList();
        } catch (IOException failure) {
            throw unreadable(archive, failure);
        }
    }

    private List<Source> sourcesAmong(List<Item> files) {
        List<Source> sources = new ArrayList<>();
        for (Item file : files) {
            if (file.endsIn(".java")) {
                byte[] bytes = read(file, sourceRoom + 1);
                sourceRoom -= bytes.length;
                if (sourceRoom < 0) {
                    throw tooMuch(MAX_SOURCE_MEGABYTES + " MB of Java");
                }
                sources.add(Source.of(file, new String(bytes, UTF_8)));
            }
        }
        sources.removeIf(Source::isScaffolding);
        return sources;
    }

    /** Lays the code out as a Maven project, so that no folder's name means anything to the loader. */
    private Path writeProject(List<Source> all, List<Item> files) {
        List<Source> sources = Source.withoutCopies(all, notes);
        for (Source source : sources) {
            String name = plain(source.item().name());
            boolean taken = written.contains(lower("submission/src/main/java/" + name));
            String path = "submission/src/main/java/" + (taken ? written.size() + "/" : "") + name;
            write(path, source.text().getBytes(UTF_8));
        }
        sources.stream()
                .filter(Source::looksLikePlugin)
                .findFirst()
                .ifPresent(main -> writeResources(main.root(), files));
        return folder.resolve("submission");
    }

    private void writeResources(String sourceRoot, List<Item> files) {
        String root = sourceRoot.replaceFirst("src/main/java/.*", "src/main/resources/");
        for (Item file : files) {
            if (!file.path().startsWith(root) || file.mayHoldCode() || file.endsIn(".class", ".pdf")) {
                continue;
            }
            String path = "submission/src/main/resources/" + plain(file.path().substring(root.length()));
            if (file.size() > MAX_RESOURCE_BYTES) {
                notes.add(file.path() + " was left out: it is larger than " + (MAX_RESOURCE_BYTES >> 20) + " MB.");
            } else if (!written.contains(lower(path))) {
                copy(file, path);
            }
        }
    }

    private Path copy(Item item, String path) {
        if (item.size() > room) {
            throw tooMuch(MAX_MEGABYTES + " MB");
        }
        // Reading no more than was declared keeps a lying archive within the limit too.
        byte[] bytes = read(item, (int) Math.max(0, item.size()));
        room -= bytes.length;
        return write(path, bytes);
    }

    private static byte[] read(Item item, int limit) {
        try (InputStream in = item.content().open()) {
            return in.readNBytes(limit);
        } catch (IOException failure) {
            throw unreadable(item, failure);
        }
    }

    private Path write(String path, byte[] bytes) {
        Path file = folder.resolve(path);
        written.add(lower(path));
        try {
            Files.createDirectories(file.resolveSibling(""));
            return Files.write(file, bytes);
        } catch (IOException failure) {
            throw FileProblems.cannotWrite(Path.of(path), failure);
        }
    }

    /** A path that any system can hold, in any locale. */
    private static String plain(String path) {
        return path.replaceAll("[^A-Za-z0-9 ._/-]|(?<=^|/)[. ]|[. ](?=/|$)", "_")
                .replaceAll("(?<=^|/)(?=" + Places.DEVICE + " *(\\.|/|$))", "_");
    }

    private static String lower(String path) {
        return path.toLowerCase(Locale.ROOT);
    }

    private static BadInputException tooMuch(String limit) {
        return new BadInputException("It unpacks to more than " + limit + ". Leave out what it does not need.");
    }

    private static BadInputException unreadable(Item item, IOException failure) {
        return new BadInputException("Cannot read " + item.path() + ": " + failure.getMessage() + ".", failure);
    }

    @Override
    public void close() {
        try {
            for (ZipFile archive : archives) {
                archive.close();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
