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
        if (call instanceof Call.Decide decide) {
            return player().decide(decide);
        } else if (call instanceof Call.Expand expand) {
            return player().expand(expand.path());
        } else if (call instanceof Call.Cells cells) {
            return player().cells(cells);
        } else if (call instanceof Call.Sit sit) {
            printing.beginGame();
            // A cache in a static field must not carry one trial's values into the next.
            plugins.reset();
            player = new Player(sit.open(), plugins, watchdog);
            return player.sit(sit.trial(), sit.nodeBudget());
        } else if (call instanceof Call.SetPaper paper) {
            return player().setPaper(paper);
        } else if (call instanceof Call.Open open) {
            printing.beginGame();
            player = new Player(open, plugins, watchdog);
            return player.opened();
        } else if (call instanceof Call.Prepare prepare) {
            return !((Heuristic<?>) plugins.create(prepare.heuristic())).terms().isEmpty();
        } else if (call instanceof Call.Describe describe) {
            printing.beginGame();
            return PluginInfo.of(
                    plugins.create(describe.plugin()),
                    plugins.bundleOf(describe.plugin()).name());
        } else if (call instanceof GameCall.Use use) {
            printing.beginGame();
            rules = new Rules((Game<?>) plugins.create(use.game()));
            return true;
        } else if (call instanceof GameCall<?> question) {
            return Objects.requireNonNull(rules).answer(question);
        }
        player = null;
        rules = null;
        if (call instanceof Call.Load load) {
            plugins.load(load.bundles());
        } else {
            plugins.reset();
        }
        return !plugins.isWornOut() && !Threads.anyLeft();
    }

    private Player player() {
        return Objects.requireNonNull(player);
    }
}
