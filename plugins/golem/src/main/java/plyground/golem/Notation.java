package plyground.golem;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes positions, such as {@code ..#./.~../..o./.... A4E C1S-cw r3}. {@link PositionReader} reads them. */
final class Notation {
    /** In place of a program: the robot is destroyed. */
    static final String NONE = "-";

    /** In place of a program: the robot has yet to lay one. */
    static final String PENDING = "?";

    /** In place of a program: the robot lays now. */
    static final String NEXT = "*";

    private Notation() {}

    static String position(Duel duel) {
        StringJoiner rows = new StringJoiner("/");
        for (int row = 0; row < Field.SIZE; row++) {
            rows.add(duel.layout().field().symbols().substring(row * Field.SIZE, (row + 1) * Field.SIZE));
        }
        StringJoiner words = new StringJoiner(" ").add(rows.toString());
        duel.layout().robots().forEach(robot -> words.add(robot(robot)));
        return words.add("r" + duel.round()).toString();
    }

    /** The position and then, once the laying has begun, a word for each seat's program. */
    static String encode(Duel duel) {
        if (duel.laid().isEmpty() && duel.player() == 0) {
            return position(duel);
        }
        return IntStream.range(0, duel.players())
                .mapToObj(seat -> program(duel, seat))
                .collect(Collectors.joining(" ", position(duel) + " ", ""));
    }

    static String faults(List<Part> broken) {
        StringBuilder letters = new StringBuilder(broken.isEmpty() ? "" : "-");
        broken.forEach(part -> letters.append(part.letter()));
        return letters.toString();
    }

    private static String robot(Robot robot) {
        return robot.isDestroyed() ? "x" : robot.cell().name() + robot.facing().letter() + faults(robot.broken());
    }

    private static String program(Duel duel, int seat) {
        Program program = duel.laid().get(seat);
        if (program != null) {
            return program.notation();
        }
        if (duel.robot(seat).isDestroyed()) {
            return NONE;
        }
        return seat == duel.player() ? NEXT : PENDING;
    }
}
