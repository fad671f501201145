package plyground.tree;

import java.util.List;
import plyground.api.Heuristic;
import plyground.api.Term;

/** The number on a leaf, which MAX gains and MIN loses. A search that stops above the leaves sees 0. */
public final class LeafValue implements Heuristic<TreePosition> {
    @Override
    public String id() {
        return "leaves";
    }

    @Override
    public String name() {
        return "Leaf values";
    }

    @Override
    public String description() {
        return "The number written on a leaf.";
    }

    @Override
    public List<Term<TreePosition>> terms() {
        return List.of(new Term<>("leaf", 1, (position, player) -> player == 0 ? position.value() : -position.value()));
    }
}
