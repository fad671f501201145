package plyground.engine.grade;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import plyground.engine.files.Places;

/** Names students' files: like the student, legal on every system, and distinct where letter case is not. */
final class FileNames {
    private static final int MAX_LENGTH = 60;

    private FileNames() {}

    static List<String> of(List<String> students) {
        Set<String> taken = new HashSet<>();
        List<String> names = new ArrayList<>();
        for (String student : students) {
            String stem = stemOf(student);
            String name = stem;
            for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
                name = stem + "-" + copy;
            }
            names.add(name);
        }
        return names;
    }

    private static String stemOf(String student) {
        String words = joined(student.substring(0, Math.min(MAX_LENGTH, student.length())), "\\p{L}\\p{M}\\p{N}");
        try {
            return Path.of(words).toString();
        } catch (InvalidPathException localeHasNoSuchLetters) {
            return joined(Normalizer.normalize(words, Normalizer.Form.NFD).replaceAll("\\p{M}", ""), "A-Za-z0-9");
        }
    }

    private static String joined(String text, String letters) {
        String words = text.replaceAll("[^_" + letters + "]+", "-").replaceAll("^-|-$", "");
        return words.isEmpty() || words.matches(Places.DEVICE) ? "student" : words;
    }
}
