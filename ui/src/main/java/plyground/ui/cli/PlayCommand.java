package plyground.ui.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import plyground.api.BadInputException;
import plyground.engine.play.Referee;
import plyground.engine.plugins.Agent;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Decision;
import plyground.engine.plugins.PluginFault;
import plyground.engine.plugins.Request;
import plyground.engine.plugins.Spec;
import plyground.engine.plugins.Variant;
import plyground.engine.record.GameRecord;
import plyground.engine.record.Line;
import plyground.engine.record.SaveFiles;
import plyground.engine.record.SavedGame;
import plyground.engine.record.Seat;
import plyground.engine.record.Thought;
import plyground.engine.record.Turn;

/** Plays one game with a strategy in each seat. */
@Command(name = "play")
final class PlayCommand implements Callable<Integer> {
    @Option(names = "--strategy", paramLabel = "S", descriptionKey = "strategy")
    List<Spec> strategies = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "N", descriptionKey = "seed")
    @Nullable
    Long seed;

    @Option(names = "--position", paramLabel = "P", descriptionKey = "position")
    @Nullable
    String position;

    @Option(names = "--max-moves", paramLabel = "N", descriptionKey = "maxMoves")
    int maxMoves = SaveFiles.MAX_MOVES;

    @Option(names = "--save", paramLabel = "FILE", descriptionKey = "save")
    @Nullable
    Path save;

    @Mixin
    final GameOption game = new GameOption();

    @Mixin
    final PluginOptions plugins = new PluginOptions();

    @Mixin
    final Output output = new Output();

    @Override
    public Integer call() {
        if (maxMoves < 0 || maxMoves > SaveFiles.MAX_MOVES) {
            throw new BadInputException("--max-moves must be from 0 to " + SaveFiles.MAX_MOVES + ".");
        }
        return plugins.withCatalog(this::play);
    }

    private int play(Catalog catalog) {
        Variant variant = game.variant(catalog);
        Referee referee = seed != null ? new Referee(seed) : Referee.unpredictable();
        GameRecord record = position == null
                ? GameRecord.start(variant, referee)
                : GameRecord.from(variant, referee, variant.game().read(position));
        List<Seat> seats = seats(catalog, record);
        int status = Cli.DONE;
        try {
            playOut(catalog, record, seats);
        } catch (PluginFault fault) {
            output.note(String.valueOf(fault.getMessage()));
            status = Cli.FAILED;
        }
        Turn last = Line.allOf(record.root()).getFirst().last();
        if (save != null) {
            // A finished game opens at its last decision, where there is something to explain.
            Turn shown = last.state().isOver() ? last.parent().orElse(last) : last;
            SaveFiles.write(save, new SavedGame(record, shown, seats));
        }
        Endings.print(output, record, last);
        return status;
    }

    /** The last strategy that is named takes all the seats that are left. */
    private List<Seat> seats(Catalog catalog, GameRecord record) {
        int players = record.root().state().players();
        if (strategies.size() > players) {
            throw new BadInputException(
                    "There are " + strategies.size() + " strategies, but this game seats " + players + ".");
        }
        List<Spec> named = strategies.isEmpty() ? List.of(catalog.defaultStrategy(record.game())) : strategies;
        List<Seat> seats = new ArrayList<>();
        for (int player = 0; player < players; player++) {
            seats.add(new Seat(named.get(Math.min(player, named.size() - 1)), player > 0));
        }
        return seats;
    }

    private void playOut(Catalog catalog, GameRecord record, List<Seat> seats) {
        int threads = plugins.threads();
        List<Agent> agents = new ArrayList<>();
        try (Progress progress = output.progress("Moves played")) {
            seats.forEach(seat -> agents.add(catalog.agent(record.game(), seat.strategy())));
            Turn turn = record.root();
            while (!turn.state().isOver() && turn.number() < maxMoves) {
                int player = turn.state().player();
                var request = new Request(record.strategySeed(turn), threads, false, () -> false);
                Decision decision = agents.get(player).decide(turn.state(), request);
                Thought thought = Thought.of(seats.get(player).strategy(), decision);
                turn = turn.add(turn.after(decision.move(), record.referee(), thought));
                progress.update(turn.number(), 0);
            }
        } finally {
            agents.forEach(Agent::close);
        }
    }
}
