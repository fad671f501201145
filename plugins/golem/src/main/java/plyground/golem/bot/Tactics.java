package plyground.golem.bot;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import plyground.api.Cell;
import plyground.api.Heuristic;
import plyground.api.Measure;
import plyground.api.Term;
import plyground.golem.Duel;
import plyground.golem.Part;
import plyground.golem.Robot;

/** The heuristic of Golem Duel. A loss is worth −100, and a win 100, which is more than the terms can add up to after a round. */
public final class Tactics implements Heuristic<Duel> {
    /** The distance to an enemy that cannot be reached. */
    private static final int OUT_OF_REACH = 8;

    @Override
    public String id() {
        return "tactics";
    }

    @Override
    public String name() {
        return "Tactics";
    }

    @Override
    public String description() {
        return "Weighs damage, the rounds that are left, and how the robots stand.";
    }

    @Override
    public double loss() {
        return -100;
    }

    @Override
    public List<Term<Duel>> terms() {
        return List.of(
                term("damage", 8, (duel, seat) -> duel.layout().damage(1 - duel.sideOf(seat)), Tactics::enemyCells),
                term("wounds", 15, (duel, seat) -> -duel.layout().damage(duel.sideOf(seat)), Tactics::ownCell),
                term("lead", 20, Tactics::lead, Tactics::allCells),
                term("weapon", 10, (duel, seat) -> duel.robot(seat).works(Part.WEAPON) ? 1 : 0, Tactics::ownCell),
                term("distance", 3, (duel, seat) -> -distance(duel, seat), Tactics::allCells),
                term("facing", 4, (duel, seat) -> faced(duel, seat).size(), Tactics::faced),
                term("threat", 2, (duel, seat) -> -threats(duel, seat).size(), Tactics::threats),
                Term.of("time", 6, duel -> duel.isOver() ? 0 : Duel.ROUNDS + 1 - duel.round()));
    }

    /** Being ahead or behind on damage, which counts for more as the last round nears. */
    private static double lead(Duel duel, int seat) {
        int side = duel.sideOf(seat);
        int lead = duel.layout().damage(1 - side) - duel.layout().damage(side);
        return Integer.signum(lead) * (double) duel.round() / Duel.ROUNDS;
    }

    /** The drives to the nearest enemy, round stone and water. */
    private static int distance(Duel duel, int seat) {
        Map<Cell, Integer> drives =
                duel.layout().field().drivesFrom(duel.robot(seat).cell());
        return enemyCells(duel, seat).stream()
                .mapToInt(cell -> drives.getOrDefault(cell, OUT_OF_REACH))
                .min()
                .orElse(OUT_OF_REACH);
    }

    /** The enemy that an Attack would hit now. */
    private static Set<Cell> faced(Duel duel, int seat) {
        Cell ahead = duel.robot(seat).ahead();
        return enemyCells(duel, seat).contains(ahead) ? Set.of(ahead) : Set.of();
    }

    /** The enemies whose Attack would hit now. */
    private static Set<Cell> threats(Duel duel, int seat) {
        return cells(duel.layout().enemiesOf(seat).stream()
                .filter(enemy -> enemy.ahead().equals(duel.robot(seat).cell())));
    }

    private static Set<Cell> enemyCells(Duel duel, int seat) {
        return cells(duel.layout().enemiesOf(seat).stream());
    }

    private static Set<Cell> ownCell(Duel duel, int seat) {
        return cells(Stream.of(duel.robot(seat)));
    }

    private static Set<Cell> allCells(Duel duel, int seat) {
        return cells(Stream.concat(Stream.of(duel.robot(seat)), duel.layout().enemiesOf(seat).stream()));
    }

    private static Set<Cell> cells(Stream<Robot> robots) {
        return robots.filter(robot -> !robot.isDestroyed()).map(Robot::cell).collect(Collectors.toSet());
    }

    private static Term<Duel> term(
            String name, double weight, Measure<Duel> quantity, BiFunction<Duel, Integer, Set<Cell>> causes) {
        return new Term<>(name, weight, new Measure<>() {
            @Override
            public double of(Duel duel, int seat) {
                return quantity.of(duel, seat);
            }

            @Override
            public Set<Cell> cells(Duel duel, int seat) {
                return causes.apply(duel, seat);
            }
        });
    }
}
