package plyground.engine.train;

import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import plyground.api.BadInputException;
import plyground.api.learn.Learner;
import plyground.api.learn.Model;
import plyground.api.learn.ModelPreset;

/** Something that can be trained: a learner, and one of its presets. */
public record Course(Learner learner, ModelPreset preset) {
    private static final long MEGABYTE = 1 << 20;

    /** What the rest of the program needs while a model trains. */
    private static final long ELBOW_ROOM = 64 * MEGABYTE;

    /** Every learner's presets, the default one first. */
    public static List<Course> all() {
        return learners().stream()
                .flatMap(learner -> learner.presets().stream().map(preset -> new Course(learner, preset)))
                .toList();
    }

    /** The course for a game with this preset, or a {@link BadInputException} that names those there are. */
    public static Course find(String game, String preset) {
        List<Course> courses = of(game);
        return courses.stream()
                .filter(course -> course.preset.id().equalsIgnoreCase(preset))
                .findFirst()
                .orElseThrow(() -> new BadInputException("There is no preset \"" + preset + "\". The presets are "
                        + courses.stream().map(course -> course.preset.id()).collect(Collectors.joining(", ")) + "."));
    }

    /** The courses for a game, or a {@link BadInputException} if it has none. */
    public static List<Course> of(String game) {
        List<Course> courses = all().stream()
                .filter(course -> course.learner.game().equalsIgnoreCase(game))
                .toList();
        if (courses.isEmpty()) {
            throw new BadInputException("Nothing can be trained for " + game + ". Training is for "
                    + learners().stream().map(Learner::game).distinct().collect(Collectors.joining(", ")) + ".");
        }
        return courses;
    }

    static List<Learner> learners() {
        return ServiceLoader.load(Learner.class, Course.class.getClassLoader()).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
    }

    /** The memory that it takes, rounded up. */
    public long megabytes() {
        return Math.floorDiv(preset.bytes() + MEGABYTE - 1, MEGABYTE);
    }

    /** Whether Java may use enough memory for it. */
    public boolean fits() {
        return preset.bytes() + ELBOW_ROOM <= Runtime.getRuntime().maxMemory();
    }

    /** What to tell a user who lacks the memory. */
    public String shortage() {
        long gigabytes = 1 + 2 * megabytes() / 1024;
        return "The preset " + preset.id() + " needs " + megabytes() + " MB of free memory, and Java has "
                + Runtime.getRuntime().maxMemory() / MEGABYTE + " MB for everything. Pick a smaller preset, or start "
                + "Java with -Xmx" + gigabytes + "g.";
    }

    Model newModel() {
        if (!fits()) {
            throw new BadInputException(shortage());
        }
        try {
            return learner.create(preset);
        } catch (OutOfMemoryError taken) {
            // Only asking for it tells whether so much is free in one piece.
            throw new BadInputException(shortage(), taken);
        }
    }
}
