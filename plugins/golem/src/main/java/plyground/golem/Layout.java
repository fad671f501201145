package plyground.golem;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import plyground.api.Cell;

/** The field and the robots on it, in seat order. Seat 0 is one side, and its rivals are the other. */
public record Layout(Field field, List<Robot> robots) {
    /** Copies the robots. */
    public Layout {
        robots = List.copyOf(robots);
    }

    /** The side of a seat: 0 for the first, 1 for the rivals. */
    public static int sideOf(int seat) {
        return seat == 0 ? 0 : 1;
    }

    /** The number of robots, destroyed ones included. */
    public int seats() {
        return robots.size();
    }

    /** The robot in a seat. */
    public Robot robot(int seat) {
        return robots.get(seat);
    }

    /** The seat of the robot on a cell, if there is one. */
    public OptionalInt seatAt(Cell cell) {
        for (int seat = 0; seat < seats(); seat++) {
            if (robot(seat).cell().equals(cell)) {
                return OptionalInt.of(seat);
            }
        }
        return OptionalInt.empty();
    }

    /** Whether a robot could be put on a cell. */
    public boolean isFree(Cell cell) {
        return field.at(cell).isWalkable() && seatAt(cell).isEmpty();
    }

    /** The other side's robots that are still on the field. */
    public List<Robot> enemiesOf(int seat) {
        List<Robot> enemies = new ArrayList<>(2);
        for (int other = 0; other < seats(); other++) {
            if (sideOf(other) != sideOf(seat) && !robot(other).isDestroyed()) {
                enemies.add(robot(other));
            }
        }
        return enemies;
    }

    /** The points of damage that a side has taken in all. */
    public int damage(int side) {
        int points = 0;
        for (int seat = 0; seat < seats(); seat++) {
            points += sideOf(seat) == side ? robot(seat).damage() : 0;
        }
        return points;
    }

    /** Whether a side has no robot left. */
    public boolean isWipedOut(int side) {
        return damage(side) == Robot.LIVES * (side == 0 ? 1 : seats() - 1);
    }

    /** Whether either side has no robot left, which ends the duel. */
    public boolean isDecided() {
        return isWipedOut(0) || isWipedOut(1);
    }

    /** This layout with another robot in a seat. */
    public Layout with(int seat, Robot robot) {
        Robot[] changed = robots.toArray(new Robot[0]);
        changed[seat] = robot;
        return new Layout(field, List.of(changed));
    }

    /** This layout with other terrain on a cell. */
    public Layout with(Cell cell, Terrain terrain) {
        return new Layout(field.with(cell, terrain), robots);
    }
}
