package plyground.ui.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import plyground.api.BadInputException;
import plyground.engine.arena.Journal;
import plyground.engine.arena.Journals;
import plyground.ui.grade.report.MarksFolder;

/** Joins the outputs of shards into the unsharded result. */
@Command(name = "merge")
final class MergeCommand implements Runnable {
    @Parameters(paramLabel = "SHARD", arity = "1..*", descriptionKey = "shards")
    private List<Path> shards = new ArrayList<>();

    @Option(names = "--out", paramLabel = "PATH")
    private @Nullable Path out;

    @Mixin
    final ArenaReport report = new ArenaReport();

    @Mixin
    final PluginOptions plugins = new PluginOptions();

    @Mixin
    final Output output = new Output();

    @Override
    public void run() {
        if (shards.stream().anyMatch(Files::isDirectory)) {
            mergeMarks();
        } else {
            mergeGames();
        }
    }

    private void mergeMarks() {
        if (report.wantsFiles()) {
            throw new BadInputException(
                    "--export, --export-games, --replay and --save are for arena runs, and these are folders of marks.");
        }
        if (out == null) {
            throw new BadInputException("Say where the merged marks go, with --out DIR.");
        }
        MarksFolder folder = new MarksFolder(out);
        GradeReport.give(folder.merge(shards), folder, output);
    }

    private void mergeGames() {
        report.check(Stream.concat(shards.stream(), Stream.ofNullable(out)).toList());
        Journal whole = Journals.merge(shards);
        try {
            if (out != null) {
                whole.copyTo(out);
            }
            report.give(whole, output);
            if (report.wantsReplay()) {
                plugins.useCatalog(catalog -> report.saveReplay(whole, catalog));
            }
        } finally {
            Journals.discard(whole);
        }
    }
}
