package plyground.golem.bot;

import java.util.List;
import plyground.api.Heuristic;
import plyground.api.Term;
import plyground.golem.Duel;

/** The heuristic of Golem Duel. A win is worth 100 and a loss −100. */
public final class Tactics implements Heuristic<Duel> {
    @Override
    public String id() {
        return "tactics";
    }

    @Override
    public List<Term<Duel>> terms() {
        return List.of(new Term<>("damage", 1, (duel, seat) -> duel.layout().damage(1 - duel.sideOf(seat))));
    }
}
