package plyground.golem.art;

import java.util.List;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import plyground.api.Cell;
import plyground.api.Result;
import plyground.golem.Card;
import plyground.golem.Duel;
import plyground.golem.Event;
import plyground.golem.Field;
import plyground.golem.Layout;
import plyground.golem.Part;
import plyground.golem.Robot;
import plyground.golem.Terrain;

/** Positions and events in plain words, for the log and for screen readers. */
final class Words {
    private Words() {}

    static String describe(Duel duel) {
        StringJoiner text = new StringJoiner(" ");
        text.add(duel.isOver() ? verdict(duel) : Dashboard.round(duel.round()) + ".");
        for (int seat = 0; seat < duel.players(); seat++) {
            Robot robot = duel.robot(seat);
            String place = robot.isDestroyed()
                    ? ""
                    : " on " + robot.cell().name() + " facing " + robot.facing().word();
            text.add(Robot.name(seat) + place + ": " + condition(robot) + ".");
        }
        for (Cell cell : Field.CELLS) {
            Terrain terrain = duel.layout().field().at(cell);
            if (terrain != Terrain.GROUND) {
                text.add(cell.name() + " " + terrain.word() + ".");
            }
        }
        return text.toString();
    }

    static String condition(Robot robot) {
        if (robot.isDestroyed()) {
            return "destroyed";
        }
        return robot.damage() == 0 ? "unharmed" : list(robot.broken()) + " broken";
    }

    static String status(Duel duel) {
        return switch (duel.kind()) {
            case DECISION -> Robot.name(duel.player()) + " lays a program";
            case CHANCE -> "All programs are laid";
            case OVER -> winner(duel);
        };
    }

    static String verdict(Duel end) {
        Layout layout = end.layout();
        if (layout.isDecided()) {
            return winner(end) + (end.result(0) == Result.DRAWN ? ": no robot is left." : ".");
        }
        return winner(end) + " after the last round: " + Robot.name(0) + " took " + layout.damage(0) + " damage, and "
                + rivals(end) + " took " + layout.damage(1) + ".";
    }

    static String caption(Event event, Card card) {
        Robot before = event.before().robot(event.seat());
        Robot after = event.after().robot(event.seat());
        String cell = event.cell().name();
        String way = card == Card.BACK ? "back" : "forward";
        String deed = switch (event.kind()) {
            case DEFENDS -> "defends";
            case WAITS -> "waits";
            case TURNS ->
                "turns " + (card == Card.LEFT ? "left" : "right") + " to face "
                        + after.facing().word();
            case DRIVES -> "drives " + way + " to " + cell;
            case IS_STOPPED -> "is stopped by " + occupant(event);
            case STALLS -> "cannot drive back on a broken chassis";
            case PUSHES -> push(event, before.heading(card).from(event.cell()));
            case CRUSHES -> "breaks the barrel on " + cell + ", which cannot be pushed";
            case PLUNGES -> "drives " + way + " into the water on " + cell;
            case SURFACES -> "climbs out on " + cell;
            case HITS -> "attacks " + occupant(event) + (before.works(Part.WEAPON) ? "" : " with a broken weapon");
            case SMASHES -> "smashes " + occupant(event);
            case MISSES -> "attacks " + occupant(event) + " to no effect";
            case PARRIES -> "wards off the blow";
            case IS_DAMAGED ->
                after.isDestroyed()
                        ? "is destroyed"
                        : (card == Card.DEFEND ? "softens the blow, but " : "") + "takes "
                                + (after.damage() - before.damage()) + " damage and loses its "
                                + list(after.brokenSince(before));
        };
        return Robot.name(event.seat()) + " " + deed + ".";
    }

    private static String push(Event event, Cell beyond) {
        return event.after().field().at(beyond) == Terrain.BRIDGE
                ? "pushes the barrel into the water on " + beyond.name() + ", where it becomes a bridge"
                : "pushes the barrel to " + beyond.name();
    }

    private static String occupant(Event event) {
        Cell cell = event.cell();
        OptionalInt seat = event.before().seatAt(cell);
        if (seat.isPresent()) {
            return Robot.name(seat.getAsInt());
        }
        return Field.contains(cell)
                ? "the " + event.before().field().at(cell).word() + " on " + cell.name()
                : "the edge";
    }

    private static String winner(Duel end) {
        return switch (end.result(0)) {
            case WON -> Robot.name(0) + " wins";
            case LOST -> rivals(end) + (end.players() == 2 ? " wins" : " win");
            case DRAWN -> "A draw";
        };
    }

    private static String rivals(Duel duel) {
        return IntStream.range(1, duel.players()).mapToObj(Robot::name).collect(Collectors.joining(" and "));
    }

    private static String list(List<Part> parts) {
        return parts.stream().map(Part::word).collect(Collectors.joining(" and "));
    }
}
