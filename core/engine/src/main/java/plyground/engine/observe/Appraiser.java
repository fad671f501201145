package plyground.engine.observe;

import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import plyground.api.Evaluator;
import plyground.api.Game;
import plyground.api.Result;
import plyground.api.Setup;
import plyground.api.State;
import plyground.engine.observe.Worth.Rule;

/** Works out how each value that a search returned follows from the values below it. */
final class Appraiser {
    private static final List<Rule> AT_CHANCE = List.of(Rule.AVERAGE, Rule.LOWEST, Rule.HIGHEST, Rule.MEAN);
    private static final List<Rule> AT_OWN_TURN = List.of(Rule.HIGHEST, Rule.LOWEST);
    private static final List<Rule> AT_REPLY = List.of(Rule.LOWEST, Rule.HIGHEST);

    private final Game<State> game;
    private final Evaluator evaluator;
    private final int player;
    /** What the search seems to do at a chance node that it has no method for. */
    private Rule atChance = Rule.AVERAGE;

    Appraiser(Setup setup, int player) {
        this.game = setup.game();
        this.evaluator = setup.evaluator();
        this.player = player;
    }

    Game<State> game() {
        return game;
    }

    Evaluator evaluator() {
        return evaluator;
    }

    boolean isOwnTurn(State state) {
        return state.kind() == State.Kind.DECISION && state.sideOf(state.player()) == state.sideOf(player);
    }

    /** Appraises a node that the search has finished with. */
    void settle(Spot spot) {
        Worth worth = appraise(spot);
        if (worth.rule() == Rule.OWN && !spot.children.isEmpty()) {
            tryOtherChanceRules(spot, () -> appraise(spot).rule() != Rule.OWN);
            worth = appraise(spot);
        }
        spot.worth = worth;
    }

    /** Looks for a rule at the chance nodes just below {@code spot} under which all adds up, and keeps to it. */
    boolean tryOtherChanceRules(Spot spot, BooleanSupplier addsUp) {
        Rule before = atChance;
        for (Rule rule : AT_CHANCE) {
            assume(rule, spot);
            if (addsUp.getAsBoolean()) {
                return true;
            }
        }
        assume(before, spot);
        return false;
    }

    private void assume(Rule rule, Spot spot) {
        atChance = rule;
        for (Spot child : spot.children) {
            if (Double.isNaN(child.returned) && !child.cut) {
                child.worth = null;
            }
        }
    }

    Worth worthOf(Spot spot) {
        Worth worth = spot.worth;
        if (worth == null) {
            worth = appraise(spot);
            spot.worth = worth;
        }
        return worth;
    }

    /** The terms that add up to a value, as {@link Evaluator#parts} gives them. */
    double @Nullable [] parts(Worth worth) {
        return worth.leaf() != null ? evaluator.parts(worth.leaf(), player) : worth.parts();
    }

    private Worth appraise(Spot spot) {
        if (spot.cut) {
            return spot.worth != null && Rounding.same(spot.worth.value(), spot.returned)
                    ? spot.worth
                    : Worth.own(spot.returned);
        }
        List<Spot> below = spot.children.isEmpty() ? List.of() : spot.visited();
        if (below.isEmpty()) {
            return leaf(spot);
        }
        State state = spot.state;
        boolean whole = below.size()
                == (state.isChance() ? spot.children.size() : state.moves().size());
        List<Rule> rules = state.isChance() ? AT_CHANCE : isOwnTurn(state) ? AT_OWN_TURN : AT_REPLY;
        Rule expected = state.isChance() ? atChance : rules.getFirst();
        if (Double.isNaN(spot.returned)) {
            return whole || expected == Rule.LOWEST ? combine(expected, below, whole) : Worth.own(Double.NaN);
        }
        for (Rule rule : rules) {
            double value = valueBy(rule, below);
            // Negamax values an opponent's turn from the opponent's side.
            boolean negated = rule == Rule.LOWEST && Rounding.same(value, -spot.returned);
            if (negated || Rounding.same(value, spot.returned)) {
                return combine(rule, below, whole);
            }
        }
        Worth usual = combine(whole ? expected : state.isChance() ? Rule.LOWEST : expected, below, whole);
        return new Worth(spot.returned, Rule.OWN, -1, usual.low(), usual.high(), null, null, Double.NaN);
    }

    private Worth leaf(Spot spot) {
        double value = spot.evaluated;
        boolean passedOn = Double.isNaN(spot.returned)
                || Rounding.same(spot.returned, value)
                || (spot.state.players() > 1 && Rounding.same(spot.returned, -value));
        if (Double.isNaN(value) || !passedOn) {
            return Worth.own(spot.returned);
        }
        boolean lost = spot.state.isOver() && spot.state.result(player) == Result.LOST;
        return new Worth(value, Rule.HEURISTIC, -1, value, value, spot.state, null, lost ? 1 : 0);
    }

    private double valueBy(Rule rule, List<Spot> below) {
        double value = rule == Rule.HIGHEST || rule == Rule.LOWEST
                ? worthOf(below.getFirst()).value()
                : 0;
        for (Spot child : below) {
            double next = worthOf(child).value();
            value = switch (rule) {
                case HIGHEST -> Math.max(value, next);
                case LOWEST -> Math.min(value, next);
                case MEAN -> value + next / below.size();
                default -> value + next * child.probability();
            };
        }
        return value;
    }

    private Worth combine(Rule rule, List<Spot> below, boolean whole) {
        double value = valueBy(rule, below);
        if (Double.isNaN(value)) {
            return Worth.own(value);
        }
        return rule == Rule.HIGHEST || rule == Rule.LOWEST
                ? extreme(rule, value, below, whole)
                : average(rule, value, below, whole);
    }

    private Worth extreme(Rule rule, double value, List<Spot> below, boolean whole) {
        boolean highest = rule == Rule.HIGHEST;
        int taken = -1;
        double low = highest ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        double high = low;
        for (int i = 0; i < below.size(); i++) {
            Worth child = worthOf(below.get(i));
            taken = taken < 0 && child.value() == value ? i : taken;
            low = highest ? Math.max(low, child.low()) : Math.min(low, child.low());
            high = highest ? Math.max(high, child.high()) : Math.min(high, child.high());
        }
        low = whole || highest ? low : Double.NEGATIVE_INFINITY;
        high = whole || !highest ? high : Double.POSITIVE_INFINITY;
        Worth best = worthOf(below.get(taken));
        return new Worth(value, rule, taken, low, high, best.leaf(), best.parts(), best.risk());
    }

    private Worth average(Rule rule, double value, List<Spot> below, boolean whole) {
        double[] sum = new double[evaluator.terms().size() + 2];
        double risk = whole ? 0 : Double.NaN;
        for (Spot child : below) {
            Worth worth = worthOf(child);
            double share = rule == Rule.MEAN ? 1.0 / below.size() : child.probability();
            double[] parts = parts(worth);
            if (parts == null) {
                return new Worth(value, rule, -1, value, value, null, null, Double.NaN);
            }
            for (int i = 0; i < sum.length; i++) {
                sum[i] += share * parts[i];
            }
            risk += child.probability() * worth.risk();
        }
        return new Worth(value, rule, -1, value, value, null, sum, Math.min(risk, 1));
    }
}
