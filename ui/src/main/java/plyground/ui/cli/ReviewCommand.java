package plyground.ui.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import plyground.api.BadInputException;
import plyground.api.Game;
import plyground.api.Numbers;
import plyground.api.State;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Spec;
import plyground.engine.record.GameRecord;
import plyground.engine.record.SaveFiles;
import plyground.engine.record.Turn;
import plyground.engine.review.Mark;
import plyground.engine.review.Review;
import plyground.engine.review.Reviewer;
import plyground.engine.review.Verdict;

/** Has a strategy judge the main line of a saved game, or of each one in a folder. */
@Command(name = "review")
final class ReviewCommand implements Callable<Integer> {
    @Option(names = "--strategy", paramLabel = "S", descriptionKey = "strategy")
    @Nullable
    Spec strategy;

    @Parameters(paramLabel = "FILE", descriptionKey = "file")
    @Nullable
    Path path;

    @Mixin
    final PluginOptions plugins = new PluginOptions();

    @Mixin
    final Output output = new Output();

    @Override
    public Integer call() {
        List<Path> files = filesIn(Objects.requireNonNull(path));
        int threads = plugins.threads();
        return plugins.withCatalog(catalog -> {
            int status = Cli.DONE;
            for (Path file : files) {
                try {
                    review(catalog, file, threads);
                } catch (BadInputException refused) {
                    // One bad file must not hold up a whole class's.
                    String message = String.valueOf(refused.getMessage());
                    output.note(message.contains(file.toString()) ? message : file + ": " + message);
                    status = Cli.BAD_INPUT;
                }
                output.flush();
            }
            return status;
        });
    }

    private static List<Path> filesIn(Path path) {
        List<Path> files = Files.isDirectory(path) ? SaveFiles.listIn(path) : List.of(path);
        if (files.isEmpty()) {
            throw new BadInputException(path + " holds no .json files.");
        }
        return files;
    }

    private void review(Catalog catalog, Path file, int threads) {
        GameRecord record = SaveFiles.read(file, catalog).record();
        Spec judge = strategy != null ? strategy : catalog.defaultStrategy(record.game());
        List<Turn> line = record.root().line();
        Review review;
        try (Progress progress = output.progress("Reviewing " + file.getFileName())) {
            review = new Reviewer(catalog, record, judge, () -> false)
                    .review(line, threads, done -> progress.update(done, line.size() - 1));
        }
        if (output.isJson()) {
            Map<String, Object> fields = new LinkedHashMap<>();
            fields.put("file", file.toString());
            fields.put("strategy", judge.toString());
            fields.put("moves", review.verdicts().size());
            fields.put(
                    "mistakes",
                    review.mistakes().stream().map(ReviewCommand::fields).toList());
            fields.put(
                    "badLuck",
                    review.badLuck().stream().map(ReviewCommand::fields).toList());
            output.json(fields);
        } else {
            print(file, record.game(), review);
        }
    }

    private static Map<String, Object> fields(Verdict verdict) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("number", verdict.turn().number());
        fields.put("player", verdict.player());
        fields.put("played", verdict.turn().move());
        fields.put("best", verdict.best());
        fields.put("cost", verdict.cost());
        fields.put("mark", verdict.mark().word());
        fields.put("severity", verdict.severity());
        fields.put("chance", verdict.turn().outcomes());
        fields.put("luck", verdict.luck());
        return fields;
    }

    private void print(Path file, Game<State> rules, Review review) {
        output.line(String.format(
                Locale.ROOT,
                "%s, %,d moves, judged by %s. Blunders: %d, mistakes: %d, inaccuracies: %d, bad luck: %d.",
                file,
                review.verdicts().size(),
                review.judge(),
                review.count(Mark.BLUNDER),
                review.count(Mark.MISTAKE),
                review.count(Mark.INACCURACY),
                review.badLuck().size()));
        List<Verdict> marked = review.verdicts().stream()
                .filter(verdict -> verdict.isMistake() || verdict.unlucky())
                .toList();
        var table = new Table("Move", "Player", "Played", "Best", "Cost", "Mark", "Luck", "");
        for (Verdict verdict : marked) {
            table.add(
                    verdict.turn().number(),
                    rules.playerName(verdict.player()),
                    verdict.turn().move(),
                    verdict.best(),
                    Numbers.value(verdict.cost()),
                    verdict.isMistake()
                            ? verdict.mark().word() + " " + verdict.mark().symbol()
                            : "",
                    Numbers.signed(verdict.luck()),
                    verdict.unlucky() ? "bad luck" : "");
        }
        if (!marked.isEmpty()) {
            output.table(table);
            output.line("");
        }
    }
}
