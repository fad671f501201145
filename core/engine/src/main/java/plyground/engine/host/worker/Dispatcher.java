package plyground.engine.host.worker;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import plyground.api.Game;
import plyground.api.Heuristic;
import plyground.engine.host.wire.Call;
import plyground.engine.host.wire.GameCall;
import plyground.engine.plugins.PluginInfo;

/** Hands each call to the part of the worker that answers it. */
final class Dispatcher {
    private final Plugins plugins = new Plugins();
    private final Printing printing;
    private final Watchdog watchdog;
    private @Nullable Player player;
    private @Nullable Rules rules;

    Dispatcher(Printing printing, Watchdog watchdog) {
        this.printing = printing;
        this.watchdog = watchdog;
    }

    Object answer(Call<?> call) {
        return switch (call) {
            case Call.Decide decide -> player().decide(decide);
            case Call.Expand expand -> player().expand(expand.path());
            case Call.Cells cells -> player().cells(cells);
            case Call.SetPaper paper -> player().setPaper(paper);
            case Call.Sit sit -> {
                printing.beginGame();
                // A cache in a static field must not carry one trial's values into the next.
                plugins.reset();
                player = new Player(sit.open(), plugins, watchdog);
                yield player.sit(sit.trial(), sit.nodeBudget());
            }
            case Call.Open open -> {
                printing.beginGame();
                player = new Player(open, plugins, watchdog);
                yield player.opened();
            }
            case Call.Prepare prepare ->
                !((Heuristic<?>) plugins.create(prepare.heuristic())).terms().isEmpty();
            case Call.Describe describe -> {
                printing.beginGame();
                yield PluginInfo.of(
                        plugins.create(describe.plugin()),
                        plugins.bundleOf(describe.plugin()).name());
            }
            case Call.Introduce introduce -> Rules.introduce((Game<?>) plugins.create(introduce.game()));
            case GameCall.Use use -> {
                printing.beginGame();
                rules = new Rules((Game<?>) plugins.create(use.game()));
                yield true;
            }
            case GameCall<?> question -> Objects.requireNonNull(rules).answer(question);
            case Call.Load load -> startOver(() -> plugins.load(load.bundles()));
            case Call.Close _ -> startOver(plugins::reset);
        };
    }

    /** Answers whether this worker is fit for another game. */
    private boolean startOver(Runnable renewPlugins) {
        player = null;
        rules = null;
        renewPlugins.run();
        return !plugins.isWornOut() && !Threads.anyLeft();
    }

    private Player player() {
        return Objects.requireNonNull(player);
    }
}
