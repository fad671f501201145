package plyground.engine.session;

import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import plyground.api.State;
import plyground.api.Trait;
import plyground.api.explain.Explanation;
import plyground.engine.plugins.Agent;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Decision;
import plyground.engine.plugins.Request;
import plyground.engine.plugins.Spec;
import plyground.engine.record.GameRecord;
import plyground.engine.record.Turn;

/** Keeps an analysis of the position being looked at, by the strategy of the player to move. */
public final class Analyst {
    private final OpenGame game;
    private final Seats seats;
    private final Supplier<Catalog> catalog;
    private final SearchThread searches;
    private final Signal<Finding> changes = new Signal<>();
    private Finding finding = new Finding.GameOver();

    Analyst(OpenGame game, Seats seats, Supplier<Catalog> catalog, SearchThread searches) {
        this.game = game;
        this.seats = seats;
        this.catalog = catalog;
        this.searches = searches;
    }

    public Signal<Finding> changes() {
        return changes;
    }

    /** What may be shown of the analysis. */
    public Finding finding() {
        return !(finding instanceof Finding.Failed || finding instanceof Finding.Racing) && isSealed(game.turn())
                ? new Finding.Sealed()
                : finding;
    }

    /** Whether the move from a turn is a rival's secret: its round has not run, and a person chooses later in it. */
    public boolean isSealed(Turn from) {
        State state = from.state();
        return game.game().traits().contains(Trait.SIMULTANEOUS)
                && !state.isOver()
                && seats.get(state.player()).automatic()
                && seats.all().stream().skip(state.player()).anyMatch(seat -> !seat.automatic())
                && !roundHasRun(from);
    }

    private static boolean roundHasRun(Turn from) {
        return from.children().stream()
                .anyMatch(next -> next.state().equals(next.state().view()) || roundHasRun(next));
    }

    /** The decision, sealed or not, for playing it. */
    Optional<Decision> decided() {
        return finding.decided();
    }

    /** Drops the present analysis and starts another. */
    void restart() {
        searches.cancel();
        if (game.state().isOver()) {
            publish(new Finding.GameOver());
            return;
        }
        Catalog plugins = catalog.get();
        GameRecord record = game.record();
        Turn turn = game.turn();
        int player = turn.state().player();
        Spec spec = seats.get(player).strategy();
        long seed = record.strategySeed(turn);
        publish(new Finding.Searching(spec));
        searches.start(
                job -> {
                    Agent agent = job.agent(plugins, record, player, spec);
                    Decision decision =
                            agent.decide(turn.state(), new Request(seed, Request.allCores(), true, job::cancelled));
                    job.deliver(() -> publish(new Finding.Decided(spec, decision)));
                    Explanation explanation = decision.analysis().explanation().get();
                    Map<String, Double> weights = agent.weights();
                    job.deliver(() -> publish(new Finding.Explained(spec, decision, explanation, weights, agent)));
                },
                failure -> publish(new Finding.Failed(spec, failure)));
    }

    void publish(Finding latest) {
        finding = latest;
        changes.fire(finding());
    }
}
