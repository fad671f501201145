package plyground.ui.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import plyground.engine.arena.Arena;
import plyground.engine.arena.Header;
import plyground.engine.arena.Journal;
import plyground.engine.arena.Journals;
import plyground.engine.arena.Plan;
import plyground.engine.arena.Results;
import plyground.engine.arena.Shard;
import plyground.engine.arena.Sweep;
import plyground.engine.arena.Wording;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Spec;

/** Plays strategies on the same seeds. */
@Command(name = "arena")
final class ArenaCommand implements Runnable {
    @Option(names = "--strategy", paramLabel = "S", required = true)
    private List<Spec> strategies = new ArrayList<>();

    @Option(names = "--games", paramLabel = "N")
    private int games = 100;

    @Option(names = "--seed", paramLabel = "N")
    private long seed = 1;

    @Option(names = "--sweep", paramLabel = "KEY=VALUES")
    private @Nullable String sweep;

    @Option(names = "--shard", paramLabel = "I/N")
    private String shard = Shard.WHOLE.toString();

    @Option(names = "--out", paramLabel = "FILE")
    private @Nullable Path out;

    @Mixin
    final GameOption game = new GameOption();

    @Mixin
    final PluginOptions plugins = new PluginOptions();

    @Mixin
    final ArenaReport report = new ArenaReport();

    @Mixin
    final Output output = new Output();

    @Override
    public void run() {
        report.check(out == null ? List.of() : List.of(out));
        plugins.useCatalog(this::play);
    }

    private void play(Catalog catalog) {
        int threads = plugins.threads();
        Sweep swept = sweep == null ? null : Sweep.parse(sweep);
        Plan plan = Plan.of(catalog, game.variant(catalog), strategies, swept, games, seed);
        var header = new Header(plan, Shard.parse(shard));
        try (Journal journal = out == null ? Journals.automatic(header) : Journal.open(out, header)) {
            Results results = journal.results();
            if (results.finished() > 0) {
                output.note("Resuming: " + results.finished() + " of " + results.size() + " games are already played.");
            }
            try (Progress progress = output.progress("Games")) {
                Arena.play(
                        catalog,
                        journal,
                        threads,
                        () -> false,
                        status -> progress.update(status.done(), status.total(), left(status)));
            }
            if (!header.shard().equals(Shard.WHOLE)) {
                output.note("These figures are of shard " + header.shard() + " alone. "
                        + (out == null ? "To merge it, run it with --out." : "Join the shards with merge."));
            }
            report.give(journal, output);
            report.saveReplay(journal, catalog);
            if (out == null) {
                Journals.discard(journal);
            }
        }
    }

    private static String left(Arena.Status status) {
        return status.remaining()
                .map(time -> ", about " + Wording.duration(time) + " left")
                .orElse("");
    }
}
