package plyground.engine.grade;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import plyground.api.BadInputException;
import plyground.engine.grade.Sitting.Candidate;
import plyground.engine.grade.submission.Submission;
import plyground.engine.grade.submission.Unpacked;
import plyground.engine.host.PluginHost;
import plyground.engine.host.remote.Printed;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.PluginFault;
import plyground.engine.plugins.PluginInfo;

/** Puts one submission through the tests, in workers that no other student shares. */
final class Examination {
    private static final int MAX_PRINTED = 4_000;
    private static final int HANGS_TO_GIVE_UP = 2;

    private final Grader grader;
    private final List<Criterion> tests;
    private final BooleanSupplier cancelled;
    private final List<Ruling> rulings;
    private final Set<String> notes = new LinkedHashSet<>();
    private final StringBuilder printed = new StringBuilder();
    private String problem = "";
    private boolean listening = true;
    private int hangs;

    Examination(Grader grader, BooleanSupplier cancelled) {
        this.grader = grader;
        this.tests = grader.assignment().tests();
        this.cancelled = cancelled;
        this.rulings =
                new ArrayList<>(Collections.nCopies(tests.size(), Ruling.failed("No usable code handed in", "")));
    }

    Mark run(Submission submission, String file) {
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
        try (Scratch scratch = new Scratch()) {
            unpack(submission, scratch.folder()).ifPresent(this::examine);
        }
        return new Mark(
                submission.student(),
                file,
                submission.sources(),
                problem,
                List.copyOf(notes),
                printed.toString(),
                List.copyOf(rulings));
    }

    private Optional<List<Path>> unpack(Submission submission, Path folder) {
        try {
            Unpacked unpacked = submission.unpackInto(folder);
            notes.addAll(unpacked.notes());
            return Optional.of(unpacked.plugins());
        } catch (BadInputException refused) {
            problem = String.valueOf(refused.getMessage());
            return Optional.empty();
        }
    }

    private void examine(List<Path> theirs) {
        List<Path> paths =
                Stream.concat(grader.plugins().stream(), theirs.stream()).toList();
        try (PluginHost host = PluginHost.of(paths, Candidate.LIMITS)) {
            host.printed().listen(this::hear);
            Catalog catalog = host.reload();
            Entries entries = new Entries(
                    host.origins().subList(grader.plugins().size(), paths.size()),
                    catalog.info(PluginInfo.Kind.GAME, grader.variant().game().id()),
                    grader.assignment().preferred());
            List<Entries.Choice> choices =
                    tests.stream().map(test -> entries.choose(test.wants())).toList();
            if (choices.stream().allMatch(choice -> choice.id() == null)) {
                problem = choices.getFirst().words();
            }
            Candidate candidate = new Candidate(host, grader.assignment().game(), cancelled);
            // All that a student reads in full is settled before their code has seen anything hidden.
            sit(false, choices, candidate);
            listening = false;
            sit(true, choices, candidate);
        }
    }

    private void sit(boolean hidden, List<Entries.Choice> choices, Candidate candidate) {
        for (int index = 0; index < tests.size(); index++) {
            if (tests.get(index).hidden() == hidden) {
                Ruling ruling = ruling(index, choices.get(index), candidate);
                rulings.set(index, ruling);
                hangs += ruling.mistake().equals(Trouble.TIME.words) ? 1 : 0;
            }
        }
    }

    private Ruling ruling(int index, Entries.Choice choice, Candidate candidate) {
        String plugin = choice.id();
        if (plugin == null) {
            return Ruling.failed(choice.mistake(), choice.words().equals(problem) ? "" : choice.words());
        }
        if (!choice.words().isEmpty()) {
            notes.add(choice.words());
        }
        if (hangs >= HANGS_TO_GIVE_UP && !candidate.hasMoved()) {
            return Ruling.failed(Trouble.TIME.words, "Not run: it had hung in two tests, and never made a move.");
        }
        try {
            return grader.trial(index).run(new Sitting(tests.get(index), candidate, plugin));
        } catch (PluginFault | BadInputException fault) {
            String message = String.valueOf(fault.getMessage());
            return Ruling.failed(Trouble.of(message).words, message);
        } catch (CancellationException stopped) {
            throw stopped;
        } catch (RuntimeException unforeseen) {
            // Whatever one student's code provokes, the rest of the class is still graded.
            return Ruling.ungraded(unforeseen.toString());
        }
    }

    private void hear(Printed text) {
        if (listening && !text.isFault()) {
            printed.append(text.text(), 0, Math.min(text.text().length(), MAX_PRINTED - printed.length()));
        }
    }
}
