package plyground.ui.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import plyground.api.BadInputException;
import plyground.api.Game;
import plyground.api.State;
import plyground.engine.play.Referee;
import plyground.engine.plugins.Agent;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Request;
import plyground.engine.plugins.Spec;
import plyground.engine.plugins.Variant;
import plyground.engine.record.GameFiles;
import plyground.engine.record.SaveFiles;
import plyground.engine.record.SavedGame;
import plyground.engine.record.Turn;

/** Shows what a strategy makes of positions. */
@Command(name = "analyze")
final class AnalyzeCommand implements Callable<Integer> {
    @Option(names = "--strategy", paramLabel = "S", descriptionKey = "strategy")
    @Nullable
    Spec strategy;

    @Option(names = "--position", paramLabel = "P", descriptionKey = "position")
    @Nullable
    String position;

    @Option(names = "--positions", paramLabel = "FILE", descriptionKey = "positions")
    @Nullable
    Path positions;

    @Parameters(paramLabel = "FILE", arity = "0..1", descriptionKey = "file")
    @Nullable
    Path file;

    @Option(names = "--move", paramLabel = "N", descriptionKey = "move")
    @Nullable
    Integer move;

    @Option(names = "--seed", paramLabel = "N", descriptionKey = "seed")
    @Nullable
    Long seed;

    @Option(names = "--no-terms", descriptionKey = "noTerms")
    boolean noTerms;

    @Mixin
    final GameOption game = new GameOption();

    @Mixin
    final PluginOptions plugins = new PluginOptions();

    @Mixin
    final Output output = new Output();

    @Override
    public Integer call() {
        if (Stream.of(position, positions, file).filter(Objects::nonNull).count() != 1) {
            throw new BadInputException("Give exactly one of --position, --positions and a FILE.");
        }
        return plugins.withCatalog(catalog -> {
            if (file != null && GameFiles.isSavedGame(file)) {
                SavedGame saved = SaveFiles.read(file, catalog);
                Turn turn = turnIn(saved);
                Game<State> rules = saved.record().game();
                if (game.isGiven() && !game.variant(catalog).game().id().equals(rules.id())) {
                    throw new BadInputException(file + " is a game of " + rules.name() + ". Leave out --game.");
                }
                Referee referee =
                        seed != null ? new Referee(seed) : saved.record().referee();
                analyze(catalog, rules, List.of(decidable(turn.state())), referee.strategySeed(turn.number()));
            } else if (move != null) {
                throw new BadInputException("--move needs a saved game.");
            } else {
                Variant variant = game.variant(catalog);
                var referee = new Referee(seed != null ? seed : 0);
                analyze(catalog, variant.game(), statesIn(variant), referee.strategySeed(0));
            }
            return Cli.DONE;
        });
    }

    private Turn turnIn(SavedGame saved) {
        if (move == null) {
            return saved.at();
        }
        List<Turn> line = saved.record().root().line();
        if (move < 0 || move >= line.size()) {
            throw new BadInputException("--move must be from 0 to " + (line.size() - 1) + " in this game.");
        }
        return line.get(move);
    }

    private List<State> statesIn(Variant variant) {
        if (positions != null) {
            return InputLines.read(positions, output, line -> decidable(InputLines.position(variant.game(), line)));
        }
        return List.of(decidable(
                file != null
                        ? GameFiles.readPosition(file, variant)
                        : variant.game().read(Objects.requireNonNull(position))));
    }

    private static State decidable(State state) {
        if (state.isChance()) {
            throw new BadInputException("Nobody is to move in " + state.encode() + ": chance acts next.");
        }
        return state;
    }

    private void analyze(Catalog catalog, Game<State> rules, List<State> states, long strategySeed) {
        var request = new Request(strategySeed, plugins.threads(), !noTerms, () -> false);
        try (Agent agent = catalog.agent(rules, strategy != null ? strategy : catalog.defaultStrategy(rules));
                Progress progress = output.progress("Analysing")) {
            states.stream().filter(state -> !state.isOver()).findFirst().ifPresent(agent::prepare);
            int done = 0;
            for (State state : states) {
                AnalysisReport report = state.isOver()
                        ? AnalysisReport.ofEnd(state)
                        : AnalysisReport.of(state, agent.decide(state, request), !noTerms);
                report.print(output);
                progress.update(++done, states.size());
            }
        }
    }
}
