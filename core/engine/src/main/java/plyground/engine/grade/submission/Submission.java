package plyground.engine.grade.submission;

import java.nio.file.Path;
import java.util.List;

/** What one student handed in. */
public final class Submission {
    private final String student;
    private final List<String> sources;
    private final List<Item> items;

    Submission(String student, List<String> sources, List<Item> items) {
        this.student = student;
        this.sources = List.copyOf(sources);
        this.items = List.copyOf(items);
    }

    /** A name that nobody else in the class has. */
    public String student() {
        return student;
    }

    /** The files and folders that it was delivered as. */
    public List<String> sources() {
        return sources;
    }

    /**
     * Writes the student's code into an empty folder.
     *
     * @throws plyground.api.BadInputException with the reason, if there is no code that can be told to be theirs
     */
    public Unpacked unpackInto(Path folder) {
        try (Unpacker unpacker = new Unpacker(folder)) {
            return unpacker.unpack(items);
        }
    }

    List<Item> items() {
        return items;
    }

    Submission named(String name) {
        return new Submission(name, sources, items);
    }
}
