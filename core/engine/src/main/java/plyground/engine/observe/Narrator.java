package plyground.engine.observe;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import plyground.api.Numbers;
import plyground.api.State;
import plyground.api.explain.Bound;
import plyground.api.explain.Node;
import plyground.api.explain.Node.Edge;
import plyground.api.explain.Node.Kind;
import plyground.api.explain.Node.Status;
import plyground.api.explain.Sums;
import plyground.engine.observe.Worth.Rule;

/** Puts a recorded node into the form, and the words, of an explanation. */
record Narrator(Appraiser appraiser) {

    /** The branches to draw. A strategy that only plays each move and looks at the board has visited none. */
    static List<Spot> shown(Spot spot) {
        List<Spot> visited = spot.visited();
        return visited.isEmpty() && spot.level == 0 ? spot.children : visited;
    }

    /** The node as the search comes to it. */
    Node.Builder opened(Spot spot) {
        Node.Builder node = start(kind(spot), spot.edge(), spot.state);
        if (spot.call != null) {
            spot.call.arguments().forEach(node::detail);
        }
        Stream.of(spot.returnedAt, spot.evaluatedAt, spot.madeAt)
                .filter(site -> !site.isEmpty())
                .findFirst()
                .map(site -> Site.parse(site).line())
                .filter(line -> line.line() > 0)
                .ifPresent(node::source);
        return node;
    }

    Node finished(Spot spot, boolean taken) {
        Worth worth = appraiser.worthOf(spot);
        double[] parts = appraiser.parts(worth);
        Map<String, Double> terms =
                parts == null ? Map.of() : appraiser.evaluator().named(parts);
        return opened(spot)
                .status(spot.cut ? Status.CUT : taken ? Status.BEST : Status.SEARCHED)
                .value(worth.value())
                .bound(bound(worth))
                .terms(terms)
                .reason(reason(spot, worth))
                .arithmetic(
                        worth.rule() == Rule.HEURISTIC ? Sums.ofTerms(terms, worth.value()) : arithmetic(spot, worth))
                .build();
    }

    /** The branches that the search left alone, at a node where it went into others. */
    List<Node> skipped(Spot spot) {
        List<Spot> shown = shown(spot);
        List<Node> skipped = new ArrayList<>();
        if (shown.isEmpty() || spot.cut) {
            return skipped;
        }
        Set<String> taken = shown.stream().map(child -> child.edge().event()).collect(Collectors.toSet());
        if (spot.state.isChance()) {
            spot.state.outcomes().stream()
                    .filter(outcome -> !taken.contains(outcome.notation()))
                    .forEach(outcome -> skipped.add(skipped(Edge.of(outcome), outcome.state())));
        } else {
            spot.state.moves().stream()
                    .filter(move -> !taken.contains(move.notation()))
                    .forEach(move -> skipped.add(skipped(Edge.of(move), spot.state.play(move))));
        }
        return skipped;
    }

    private Node skipped(Edge edge, State state) {
        return start(state.isOver() ? Kind.LEAF : usualKind(state), edge, state)
                .status(Status.PRUNED)
                .reason("Your code did not search this branch.")
                .build();
    }

    private Node.Builder start(Kind kind, Edge edge, State state) {
        String actor = state.isChance() ? appraiser.game().chanceLabel() : "";
        String heading = switch (kind) {
            case CHANCE -> actor;
            case MIN ->
                state.isChance() ? actor + ", at worst" : appraiser.game().playerName(state.player()) + " chooses";
            case MAX -> state.isChance() ? actor + ", at best" : "";
            default -> "";
        };
        return Node.builder(kind, edge).state(state).heading(heading);
    }

    private Kind kind(Spot spot) {
        if (spot.level > 0 && !spot.cut && shown(spot).isEmpty()) {
            return Kind.LEAF;
        }
        return switch (appraiser.worthOf(spot).rule()) {
            case HIGHEST -> Kind.MAX;
            case LOWEST -> Kind.MIN;
            default -> spot.state.isOver() ? Kind.LEAF : usualKind(spot.state);
        };
    }

    private Kind usualKind(State state) {
        return state.isChance() ? Kind.CHANCE : appraiser.isOwnTurn(state) ? Kind.MAX : Kind.MIN;
    }

    private static Bound bound(Worth worth) {
        if (!(worth.low() < worth.high())) {
            return Bound.EXACT;
        }
        return worth.value() >= worth.high()
                ? Bound.AT_MOST
                : worth.value() <= worth.low() ? Bound.AT_LEAST : Bound.EXACT;
    }

    String reason(Spot spot, Worth worth) {
        String value = Numbers.value(worth.value());
        String cut = spot.cut ? " The search went on below, but the recording stops here." : "";
        if (spot.level == 0) {
            return worth.taken() < 0
                    ? "Your code chooses a move here."
                    : "Your code plays " + shown(spot).get(worth.taken()).edge().label()
                            + (Double.isNaN(worth.value()) ? "" : ", which is worth " + value)
                            + (worth.rule() == Rule.OWN && !Double.isNaN(worth.value())
                                    ? ", though another move is worth more."
                                    : ".");
        }
        if (Double.isNaN(worth.value())) {
            return "Your code came to this position, and no method returned a value for it." + cut;
        }
        if (Double.isNaN(spot.returned)) {
            return worth.rule() == Rule.HEURISTIC
                    ? "Your code asked the heuristic, which gave " + value + "."
                    : "No method returned a value for this node alone. It is shown with " + origin(spot, worth) + "."
                            + cut;
        }
        String side = Rounding.same(spot.returned, worth.value()) ? ": " : ", or " + value + " from your side: ";
        String returned = Site.parse(spot.returnedAt).method() + " returned " + Numbers.value(spot.returned);
        return returned + (spot.cut && worth.rule() == Rule.OWN ? "" : side + origin(spot, worth)) + "." + cut;
    }

    private static String origin(Spot spot, Worth worth) {
        return switch (worth.rule()) {
            case HEURISTIC -> "the heuristic's value";
            case AVERAGE -> "the sum of the outcomes' values, each times its probability";
            case MEAN -> "the plain average of the outcomes, with no regard to their probabilities";
            case HIGHEST -> "the highest of the branches";
            case LOWEST -> "the lowest of the branches";
            case OWN ->
                !shown(spot).isEmpty()
                        ? "not the highest, the lowest or the average of the branches"
                        : Double.isNaN(spot.evaluated)
                                ? "a value of its own or from a cache, since it neither searched nor evaluated"
                                : "not the heuristic's " + Numbers.value(spot.evaluated);
        };
    }

    private String arithmetic(Spot spot, Worth worth) {
        List<Spot> below = shown(spot);
        if (spot.cut || below.isEmpty() || worth.rule() == Rule.OWN) {
            return "";
        }
        List<Double> values =
                below.stream().map(child -> appraiser.worthOf(child).value()).toList();
        if (worth.rule() == Rule.AVERAGE || worth.rule() == Rule.MEAN) {
            List<Double> shares = below.stream()
                    .map(child -> worth.rule() == Rule.MEAN ? 1.0 / below.size() : child.probability())
                    .toList();
            return Sums.weighted(shares, values, worth.value());
        }
        return Sums.extreme(
                worth.rule() == Rule.HIGHEST ? "max" : "min",
                values.stream().map(Numbers::value).toList(),
                worth.taken(),
                Bound.EXACT,
                worth.value());
    }
}
