package plyground.engine.play;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import plyground.api.Milestone;
import plyground.api.Move;
import plyground.api.State;
import plyground.engine.plugins.Agent;
import plyground.engine.plugins.Decision;
import plyground.engine.plugins.PluginFault;
import plyground.engine.plugins.Request;
import plyground.engine.plugins.Variant;
import plyground.engine.record.GameRecord;

/** One seeded game between strategies, played to its end on the caller's thread. It keeps no positions. */
public final class Match {
    /** A game that lasts longer ends with a fault of the rules. */
    public static final int MAX_MOVES = 1_000_000;

    private final Referee referee;
    private final IntFunction<Agent> hire;
    private final BooleanSupplier cancelled;
    private final @Nullable Agent[] agents;
    private final Effort[] efforts;
    private final MoveLog.Builder moves = new MoveLog.Builder();
    private State state;
    private int draws;
    private int atWork = Fault.RULES;

    private Match(GameRecord start, IntFunction<Agent> hire, BooleanSupplier cancelled) {
        this.referee = start.referee();
        this.hire = hire;
        this.cancelled = cancelled;
        state = start.root().state();
        agents = new Agent[state.players()];
        efforts = new Effort[agents.length];
        Arrays.fill(efforts, Effort.NONE);
    }

    /**
     * Plays the game that the window and the command line give for this seed. A plugin that fails ends it with a
     * {@link Fault}. Only rules that cannot give a position at all throw a {@link PluginFault}.
     *
     * @param hire makes a fresh agent for a player, which is closed when the game ends
     * @throws CancellationException once cancelled
     */
    public static Played play(Variant variant, long seed, IntFunction<Agent> hire, BooleanSupplier cancelled) {
        return playUpTo(Integer.MAX_VALUE, variant, seed, hire, cancelled);
    }

    /** Like {@link #play}, but the game stands as it is once this many moves have been made. */
    public static Played playUpTo(
            int lastMove, Variant variant, long seed, IntFunction<Agent> hire, BooleanSupplier cancelled) {
        Match match = new Match(GameRecord.start(variant, new Referee(seed)), hire, cancelled);
        Fault fault = match.playOut(lastMove);
        Milestone milestone = variant.game().milestone(match.state).orElse(null);
        return new Played(match.state, milestone, List.of(match.efforts), match.moves.endingAt(match.state), fault);
    }

    private @Nullable Fault playOut(int lastMove) {
        try {
            while (!state.isOver() && moves.count() < lastMove) {
                if (moves.count() == MAX_MOVES) {
                    return new Fault(Fault.RULES, "The game had not ended after " + MAX_MOVES + " moves.");
                }
                make(decide(state.player()));
            }
            return null;
        } catch (PluginFault fault) {
            return new Fault(atWork, String.valueOf(fault.getMessage()));
        } finally {
            Arrays.stream(agents).filter(Objects::nonNull).forEach(Agent::close);
        }
    }

    private Move decide(int player) {
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
        atWork = player;
        Agent agent = agents[player];
        if (agent == null) {
            agent = hire.apply(player);
            agents[player] = agent;
        }
        Decision decision = agent.decide(state, new Request(referee.strategySeed(moves.count()), 1, false, cancelled));
        atWork = Fault.RULES;
        efforts[player] = efforts[player].plus(new Effort(1, decision.nodes(), decision.nanos()));
        return decision.move();
    }

    private void make(Move move) {
        Referee.Settled settled = referee.settle(state.play(move), draws);
        moves.add(state.moves(), move);
        draws += settled.outcomes().size();
        state = settled.state();
    }
}
