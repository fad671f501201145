package plyground.engine.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import plyground.api.BadInputException;
import plyground.engine.arena.Shard;
import plyground.engine.check.Checker;
import plyground.engine.grade.submission.Roster;
import plyground.engine.grade.submission.Submission;
import plyground.engine.host.Origin;
import plyground.engine.host.PluginHost;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Variant;
import plyground.engine.session.Crew;

/** An assignment that has been checked against the installed plugins, and is ready to grade with. */
public final class Grader {
    private final Assignment assignment;
    private final Variant variant;
    private final List<Trial> trials = new ArrayList<>();
    private final List<Origin> needed;

    /**
     * Checks every test, and works out what all students' runs share.
     *
     * @param host the teacher's plugins, loaded; those that the assignment names run beside each submission
     * @throws BadInputException naming a test that cannot be run
     */
    public Grader(Assignment assignment, PluginHost host) {
        this.assignment = assignment;
        Catalog catalog = host.catalog();
        this.variant = catalog.variant(assignment.game());
        Map<String, Checker> checkers = new HashMap<>();
        for (Criterion test : assignment.tests()) {
            try {
                trials.add(Trial.prepare(test, catalog, variant, checkers));
            } catch (BadInputException refused) {
                throw new BadInputException("In the test \"" + test.name() + "\": " + refused.getMessage(), refused);
            }
        }
        this.needed = NamedPlugins.of(assignment, host, variant);
        NamedPlugins.checkAlone(needed);
    }

    public Assignment assignment() {
        return assignment;
    }

    public Variant variant() {
        return variant;
    }

    /** The files and folders of the teacher's own plugins that the assignment names. */
    public List<Path> plugins() {
        return needed.stream().map(Origin::path).toList();
    }

    /** The gradebook before anyone is in it. */
    public Gradebook blank(Roster roster, Shard shard) {
        String job = assignment.visibleToml()
                + assignment.tests()
                + roster.inventory()
                + needed.stream().map(Origin::version).collect(Collectors.joining());
        return new Gradebook(
                assignment.title(),
                UUID.nameUUIDFromBytes(job.getBytes(UTF_8)).toString(),
                shard,
                assignment.tests().stream().map(Gradebook.Column::of).toList(),
                List.of(),
                roster.leftOut());
    }

    /**
     * Grades a shard's students, several at a time.
     *
     * @param onMark hears of each mark as it is made, on any thread
     * @throws CancellationException once cancelled
     */
    public Gradebook grade(Roster roster, Shard shard, int threads, BooleanSupplier cancelled, Consumer<Mark> onMark) {
        List<Submission> all = roster.submissions();
        List<String> files = FileNames.of(all.stream().map(Submission::student).toList());
        int[] students = shard.among(all.size()).toArray();
        Mark[] marks = new Mark[students.length];
        Consumer<Crew> shift = crew -> crew.takeJobs(job -> {
            marks[job] = new Examination(this, crew::isStopped).run(all.get(students[job]), files.get(students[job]));
            onMark.accept(marks[job]);
        });
        Crew.start("grade", threads, marks.length, cancelled, shift).finish();
        return blank(roster, shard).with(List.of(marks));
    }

    Trial trial(int index) {
        return trials.get(index);
    }
}
