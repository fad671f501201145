package plyground.ui.cli;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import plyground.api.BadInputException;
import plyground.engine.arena.Comparison;
import plyground.engine.arena.Exports;
import plyground.engine.arena.Journal;
import plyground.engine.arena.Replay;
import plyground.engine.arena.Results;
import plyground.engine.arena.Sheet;
import plyground.engine.arena.Summary;
import plyground.engine.arena.Wording;
import plyground.engine.files.Places;
import plyground.engine.plugins.Catalog;
import plyground.engine.record.SaveFiles;

/** The mixin that prints and exports the results of a run. */
final class ArenaReport {
    private static final int MOST_MILESTONES = 12;

    @Option(names = "--export", paramLabel = "FILE", descriptionKey = "exportTable")
    private @Nullable Path table;

    @Option(names = "--export-games", paramLabel = "FILE", descriptionKey = "exportGames")
    private @Nullable Path games;

    @Option(names = "--replay", paramLabel = "GAME", descriptionKey = "replayGame")
    private @Nullable Integer replay;

    @Option(names = "--save", paramLabel = "FILE", descriptionKey = "saveReplay")
    private @Nullable Path save;

    /** Refuses, before any work is done, an export that has no format or would take the place of another file. */
    void check(List<Path> journals) {
        if ((replay == null) != (save == null)) {
            throw new BadInputException("--replay and --save go together, as in --replay 7 --save game.json.");
        }
        Stream.of(table, games).filter(Objects::nonNull).forEach(Exports::checkName);
        // On most disks of Windows and macOS, names that differ only in letter case are one file.
        Set<Path> taken = new TreeSet<>(Comparator.comparing(Path::toString, String.CASE_INSENSITIVE_ORDER));
        journals.forEach(file -> taken.add(Places.real(file)));
        Stream.of(table, games, save).filter(Objects::nonNull).forEach(file -> {
            if (!taken.add(Places.real(file))) {
                throw new BadInputException(file + " is named twice. Each output needs a file of its own.");
            }
        });
    }

    boolean wantsFiles() {
        return Stream.of(table, games, replay, save).anyMatch(Objects::nonNull);
    }

    boolean wantsReplay() {
        return replay != null;
    }

    /** Saves the game that was asked for, if any. */
    void saveReplay(Journal journal, Catalog catalog) {
        if (replay != null && save != null) {
            SaveFiles.write(save, Replay.of(catalog, journal, replay - 1));
        }
    }

    void give(Journal journal, Output output) {
        Summary summary = Summary.of(journal.results());
        if (output.isJson()) {
            summary.standings().forEach(standing -> output.json(Exports.fields(summary, standing)));
        } else if (!summary.standings().isEmpty()) {
            print(summary, output);
        }
        output.flush();
        noteFirstFaults(journal, output);
        if (table != null) {
            Exports.writeTable(summary, table);
        }
        if (games != null) {
            Exports.writeGames(journal, games);
        }
    }

    private static void print(Summary summary, Output output) {
        output.table(tableOf(Sheet.standings(summary)));
        Sheet details = Sheet.details(summary, MOST_MILESTONES);
        if (details.headings().size() > 1) {
            output.line("");
            output.table(tableOf(details));
        }
        var wording = new Wording(summary.plan());
        for (Comparison comparison : summary.comparisons()) {
            output.line("");
            output.line(wording.verdict(comparison));
            output.line(wording.evidence(comparison));
        }
    }

    private static Table tableOf(Sheet sheet) {
        var table = new Table(sheet.headings());
        sheet.rows().forEach(table::add);
        return table;
    }

    /** One for each strategy that has failed. */
    private static void noteFirstFaults(Journal journal, Output output) {
        Results results = journal.results();
        Set<Integer> told = new HashSet<>();
        results.games().filter(results::hasFault).forEach(game -> {
            var fixture = results.schedule().fixture(game);
            var fault = Objects.requireNonNull(journal.entry(game).fault());
            if (told.add(fault.seat() == 1 ? fixture.away() : fixture.home())) {
                output.note(
                        "A fault in game " + (game + 1) + " with the seed " + fixture.seed() + ": " + fault.message());
            }
        });
    }
}
