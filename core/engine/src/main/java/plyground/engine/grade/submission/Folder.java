package plyground.engine.grade.submission;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import plyground.api.BadInputException;

/** Lists a folder's files at any depth. */
final class Folder {
    private static final int MAX_DEPTH = 40;

    private final List<Item> items = new ArrayList<>();
    private final int limit;

    private Folder(int limit) {
        this.limit = limit;
    }

    /** The files and folders in order of name, less the litter. */
    static List<Item> items(Path folder, int limit) throws IOException {
        Folder listing = new Folder(limit);
        listing.walk(folder, "", 0);
        listing.items.sort(Comparator.comparing(Item::path));
        return listing.items;
    }

    static Item item(Path file, String path) {
        return new Item(path, file.toFile().length(), () -> Files.newInputStream(file));
    }

    /** A URI keeps the accents that a path's own text loses where the locale is plain C, as on a cluster. */
    static String nameOf(Path file) {
        String path = file.toAbsolutePath().normalize().toUri().getPath().replaceFirst("/$", "");
        return Normalizer.normalize(path.substring(path.lastIndexOf('/') + 1), Normalizer.Form.NFC);
    }

    private void walk(Path folder, String prefix, int depth) throws IOException {
        List<Path> entries;
        try (Stream<Path> listed = Files.list(folder)) {
            entries = listed.filter(entry -> !Item.isLitter(nameOf(entry))).toList();
        }
        // A link at the top is the teacher's. One further down is a student's, and could lead to the hidden tests.
        LinkOption[] links = depth == 0 ? new LinkOption[0] : new LinkOption[] {LinkOption.NOFOLLOW_LINKS};
        for (Path entry : entries) {
            String path = prefix + nameOf(entry);
            if (Files.isDirectory(entry, links) && depth < MAX_DEPTH) {
                enter(entry, path + "/", depth + 1);
            } else if (Files.isRegularFile(entry, links)) {
                items.add(new Item(path, Files.size(entry), () -> Files.newInputStream(entry)));
            } else {
                items.add(unreadable(path, "it is a link, a device, or too deep in folders"));
            }
            if (items.size() > limit) {
                throw new BadInputException("There are more than " + limit + " files among the submissions.");
            }
        }
    }

    private void enter(Path folder, String path, int depth) {
        items.add(unreadable(path, "it is a folder"));
        try {
            walk(folder, path, depth);
        } catch (IOException | UncheckedIOException locked) {
            // Named as code, so that it is opened, and the reason becomes the student's.
            items.add(unreadable(path + "*.java", "its folder cannot be opened"));
        }
    }

    private static Item unreadable(String path, String why) {
        return new Item(path, 0, () -> {
            throw new IOException(why);
        });
    }
}
