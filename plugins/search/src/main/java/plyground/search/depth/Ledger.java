package plyground.search.depth;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import plyground.api.State;
import plyground.api.explain.Node.Kind;

/** A walk that also works out what each value is made of. It keeps only the nodes on the way down. */
class Ledger extends Walk {
    private final Deque<Frame> open = new ArrayDeque<>();
    private final List<Finding> branches = new ArrayList<>();
    private @Nullable Frame lastLeft;

    Ledger(Rules rules) {
        super(rules, () -> false);
    }

    @Override
    Kind enter(State node, int depth, double reach, double alpha, double beta) {
        Kind kind = super.enter(node, depth, reach, alpha, beta);
        open.push(new Frame(new Spot(node, depth, reach, alpha, beta), kind, rules.context()));
        return kind;
    }

    @Override
    void compared(double soFar) {
        open.element().compare(Objects.requireNonNull(lastLeft));
    }

    @Override
    void added(double probability, double sum) {
        open.element().add(probability, Objects.requireNonNull(lastLeft));
    }

    @Override
    double cut(double value) {
        open.element().cut();
        return super.cut(value);
    }

    @Override
    double leave(double value) {
        lastLeft = open.pop();
        lastLeft.close(value);
        if (open.size() == 1) {
            branches.add(lastLeft.finding());
        }
        return super.leave(value);
    }

    /** The finding of the node that was left last. */
    final Finding finding() {
        return Objects.requireNonNull(lastLeft).finding();
    }

    /** The findings of the first node's children, as far as they were searched. */
    final List<Finding> branches() {
        return branches;
    }
}
