package plyground.engine.grade.submission;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Whose a file or folder at the top of a class's submissions is, going by its name.
 *
 * @param key the same for all that one student handed in, and for nothing else
 * @param file the name that the student gave it
 */
record Owner(Naming naming, String key, String student, String file) {
    /** {@code leeann_LATE_340934_208490284_MyExpectimax-1.java}: name, user, upload and file. */
    private static final Pattern CANVAS =
            Pattern.compile("(.+?)(?:_LATE|_late)?_(\\d{3,})_(?:\\d{3,}_(.+)|((?:text|link)\\.html))");

    /** {@code Ann Lee_12345_assignsubmission_file}, as a folder or with the file's name after it. */
    private static final Pattern MOODLE = Pattern.compile("(.+)_(\\d+)_assignsubmission_[a-z]+_?(.*)");

    enum Naming {
        CANVAS,
        MOODLE,
        PLAIN
    }

    static Owner of(String name, boolean isFile) {
        Matcher moodle = MOODLE.matcher(name);
        if (moodle.matches()) {
            return numbered(Naming.MOODLE, moodle, moodle.group(3));
        }
        Matcher canvas = CANVAS.matcher(name);
        if (isFile && canvas.matches()) {
            return numbered(Naming.CANVAS, canvas, canvas.group(canvas.group(3) == null ? 4 : 3));
        }
        return plain(name, isFile);
    }

    static Owner plain(String name, boolean isFile) {
        String student = isFile ? name.replaceFirst("(?i)(?<=.)(\\.tar)?\\.\\w{1,5}$", "") : name;
        return new Owner(Naming.PLAIN, name, student, name);
    }

    private static Owner numbered(Naming naming, Matcher match, String file) {
        String student = match.group(1) + " (" + match.group(2) + ")";
        return new Owner(naming, naming + "/" + student, student, file);
    }
}
