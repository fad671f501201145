package plyground.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A heuristic at work: its terms with the weights in force, and the rules for lost and won games. */
public final class Evaluator {
    /** The term of a breakdown that stands for lost games and for positions valued below {@code loss}. */
    public static final String LOSS = "loss";

    /** The term of a breakdown that stands for won games. */
    public static final String WIN = "win";

    private final List<Term<State>> terms;
    private final double loss;

    private Evaluator(List<Term<State>> terms, double loss) {
        this.terms = List.copyOf(terms);
        this.loss = loss;
    }

    /**
     * An evaluator with the heuristic's own weights.
     *
     * @throws BadInputException if the terms cannot be told apart or a number is not finite
     */
    @SuppressWarnings("unchecked") // A heuristic is only ever paired with the game whose states it takes.
    public static Evaluator of(Heuristic<?> heuristic) {
        List<Term<State>> terms = ((Heuristic<State>) heuristic).terms();
        List<String> taken = new ArrayList<>(List.of(LOSS, WIN));
        for (Term<State> term : terms) {
            if (taken.contains(term.name())) {
                throw new BadInputException(heuristic.id() + " needs another name for its term \"" + term.name()
                        + "\": names must differ from each other, and from \"loss\" and \"win\".");
            }
            taken.add(term.name());
        }
        if (!Double.isFinite(heuristic.loss()) || terms.stream().anyMatch(term -> !Double.isFinite(term.weight()))) {
            throw new BadInputException(heuristic.id() + " has a weight or a loss that is not a finite number.");
        }
        return new Evaluator(terms, heuristic.loss());
    }

    /**
     * The same terms with some weights changed.
     *
     * @throws BadInputException if a name is not one of the terms
     */
    public Evaluator withWeights(Map<String, Double> weights) {
        List<String> names = terms.stream().map(Term::name).toList();
        for (String name : weights.keySet()) {
            if (!names.contains(name)) {
                throw new BadInputException(
                        "The heuristic has no term \"" + name + "\". Its terms are " + String.join(", ", names) + ".");
            }
        }
        return new Evaluator(
                terms.stream()
                        .map(term -> term.withWeight(weights.getOrDefault(term.name(), term.weight())))
                        .toList(),
                loss);
    }

    /** The evaluator for one decision: this one, unless a measure {@link Measure#seenFrom depends on the root}. */
    public Evaluator seenFrom(State root) {
        List<Term<State>> seen = new ArrayList<>(terms.size());
        boolean changed = false;
        for (Term<State> term : terms) {
            Measure<State> measure = term.measure().seenFrom(root);
            changed |= !measure.equals(term.measure());
            seen.add(new Term<>(term.name(), term.weight(), measure));
        }
        return changed ? new Evaluator(seen, loss) : this;
    }

    /** The terms, with the weights in force. */
    public List<Term<State>> terms() {
        return terms;
    }

    /** The value of a lost game, and the floor of every value. */
    public double loss() {
        return loss;
    }

    /** The value of a position from the side of {@code player}. */
    public double evaluate(State state, int player) {
        Result result = state.isOver() ? state.result(player) : Result.DRAWN;
        if (result != Result.DRAWN) {
            return result == Result.LOST ? loss : -loss;
        }
        double sum = 0;
        for (int i = 0; i < terms.size(); i++) {
            sum += contribution(terms.get(i), state, player);
        }
        return Math.max(sum, loss);
    }

    /** The parts that add up to {@link #evaluate}: one for each term, then {@link #LOSS}, then {@link #WIN}. */
    public double[] parts(State state, int player) {
        double[] parts = new double[terms.size() + 2];
        double value = evaluate(state, player);
        if (state.isOver() && state.result(player) == Result.WON) {
            parts[terms.size() + 1] = value;
        } else if (value <= loss) {
            parts[terms.size()] = value;
        } else {
            for (int i = 0; i < terms.size(); i++) {
                parts[i] = contribution(terms.get(i), state, player);
            }
        }
        return parts;
    }

    /** Names {@link #parts}, or an average of such arrays. Loss and win are left out when they are 0. */
    public Map<String, Double> named(double[] parts) {
        Map<String, Double> named = new LinkedHashMap<>();
        for (int i = 0; i < terms.size(); i++) {
            named.put(terms.get(i).name(), parts[i]);
        }
        if (parts[terms.size()] != 0) {
            named.put(LOSS, parts[terms.size()]);
        }
        if (parts[terms.size() + 1] != 0) {
            named.put(WIN, parts[terms.size() + 1]);
        }
        return Collections.unmodifiableMap(named);
    }

    /** The cells that cause a term's value in a position. */
    public Set<Cell> cells(String termName, State state, int player) {
        return terms.stream()
                .filter(term -> term.name().equals(termName))
                .findFirst()
                .map(term -> term.measure().cells(state, player))
                .orElse(Set.of());
    }

    private static double contribution(Term<State> term, State state, int player) {
        double measured = term.measure().of(state, player);
        if (!Double.isFinite(measured)) {
            throw new ArithmeticException("The term \"" + term.name() + "\" came to " + measured + " in "
                    + state.position() + ". Look for a division by 0 or the logarithm of 0.");
        }
        // Adding 0.0 turns the -0.0 of a zero weight into plain 0.
        return term.weight() * measured + 0.0;
    }
}
