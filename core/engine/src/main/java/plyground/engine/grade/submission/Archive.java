package plyground.engine.grade.submission;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import plyground.api.BadInputException;

/** Lists a zip without unpacking it. */
final class Archive {
    private Archive() {}

    /** Opens a zip. Windows writes names in the format's own old code page, and all else in UTF-8. */
    static ZipFile open(Path file, String name) throws IOException {
        try {
            return new ZipFile(file.toFile());
        } catch (ZipException notUtf8) {
            try {
                return new ZipFile(file.toFile(), Charset.forName("IBM437"));
            } catch (ZipException damage) {
                throw new BadInputException(
                        name + " is damaged, has a password, or is not a zip. Make it again.", damage);
            }
        }
    }

    /** The files and folders in order of name, less the litter. They can be read while the zip is open. */
    static List<Item> items(ZipFile zip, String name, int limit) {
        if (zip.size() > limit) {
            throw new BadInputException(name + " holds more than " + limit + " files.");
        }
        List<Item> items = new ArrayList<>();
        for (ZipEntry entry : Collections.list(zip.entries())) {
            items.add(new Item(pathOf(entry, name), entry.getSize(), () -> zip.getInputStream(entry)));
        }
        items.removeIf(item -> item.path().isEmpty() || item.isInLitter());
        items.sort(Comparator.comparing(Item::path));
        for (int i = 1; i < items.size(); i++) {
            Item item = items.get(i);
            if (item.mayHoldCode() && item.path().equals(items.get(i - 1).path())) {
                throw new BadInputException(name + " holds two files named " + item.path() + ".");
            }
        }
        return items;
    }

    private static String pathOf(ZipEntry entry, String archive) {
        String written = Normalizer.normalize(entry.getName().replace('\\', '/'), Normalizer.Form.NFC);
        List<String> names = Arrays.asList(written.split("/", -1));
        if (names.contains("..")) {
            throw new BadInputException(archive + " names a file outside its own folder: " + written);
        }
        String path = names.stream()
                .filter(part -> !part.isEmpty() && !part.equals("."))
                .collect(Collectors.joining("/"));
        return written.endsWith("/") && !path.isEmpty() ? path + "/" : path;
    }
}
