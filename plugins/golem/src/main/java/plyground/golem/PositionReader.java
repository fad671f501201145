package plyground.golem;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import plyground.api.BadInputException;
import plyground.api.Cell;

/** Reads a position in any letter case, with slashes, spaces, commas, semicolons or new lines between its parts, under an optional title line. */
final class PositionReader {
    private static final String EXAMPLE = "..#./.~../..o./.... A4E C1S-cw r3";
    private static final int MAX_LENGTH = 2_000;
    private static final Pattern SEPARATORS = Pattern.compile("[\\s\\h/,;|\"\\uFEFF]+");
    private static final Pattern TITLE = Pattern.compile("(?i)\\A\\s*[^\\n/]*[a-np-z]{3}[^\\n/]*\\n");
    private static final Pattern ROBOT = Pattern.compile("([a-d][1-4])([nesw])(?:-([chw]{1,3}))?");
    private static final Pattern ROUND = Pattern.compile("r\\d+");

    private final Deque<String> words;

    private PositionReader(String text) {
        words = SEPARATORS
                .splitAsStream(TITLE.matcher(text).replaceFirst(""))
                .filter(word -> !word.isEmpty())
                .collect(Collectors.toCollection(ArrayDeque::new));
    }

    static Duel read(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new BadInputException("The text is too long for a position, such as " + EXAMPLE + ".");
        }
        PositionReader reader = new PositionReader(text);
        Layout layout = reader.robotsOn(reader.field());
        return reader.programsIn(Duel.of(layout, reader.round()));
    }

    private Field field() {
        StringBuilder symbols = new StringBuilder();
        for (int row = 1; row <= Field.SIZE; row++) {
            String cells = row();
            if (cells.length() != Field.SIZE || ROBOT.matcher(lowerCase(cells)).matches()) {
                throw new BadInputException("Row " + row + " of the field must have 4 cells, but is \"" + cells
                        + "\". A position looks like " + EXAMPLE + ".");
            }
            lowerCase(cells)
                    .chars()
                    .forEach(symbol -> symbols.append(Terrain.of((char) symbol).symbol()));
        }
        return new Field(symbols.toString());
    }

    /** A row is one word, or a word for each cell. */
    private String row() {
        StringBuilder cells = new StringBuilder(words.isEmpty() ? "" : words.remove());
        boolean spaced = cells.length() == 1;
        while (spaced
                && cells.length() < Field.SIZE
                && !words.isEmpty()
                && words.element().length() == 1) {
            cells.append(words.remove());
        }
        return cells.toString();
    }

    private Layout robotsOn(Field field) {
        List<Robot> robots = new ArrayList<>();
        while (!words.isEmpty() && !ROUND.matcher(lowerCase(words.element())).matches()) {
            Robot robot = robot(words.remove());
            if (!robot.isDestroyed()) {
                checkRoom(new Layout(field, robots), robot.cell());
            }
            robots.add(robot);
        }
        if (robots.size() < 2 || robots.size() > Robot.MAX_SEATS) {
            throw new BadInputException("A duel has 2 or 3 robots, not " + robots.size() + ", as in " + EXAMPLE + ".");
        }
        return new Layout(field, robots);
    }

    /** A robot may be set on top of a stone, though no drive takes it there. */
    private static void checkRoom(Layout layout, Cell cell) {
        Terrain terrain = layout.field().at(cell);
        if (terrain == Terrain.WATER || terrain == Terrain.BARREL) {
            throw new BadInputException("A robot cannot stand on the " + terrain.word() + " at " + cell.name() + ".");
        }
        if (layout.seatAt(cell).isPresent()) {
            throw new BadInputException("Two robots stand on " + cell.name() + ".");
        }
    }

    private static Robot robot(String word) {
        if (word.equalsIgnoreCase("x")) {
            return Robot.DESTROYED;
        }
        Matcher parts = ROBOT.matcher(lowerCase(word));
        if (!parts.matches()) {
            throw new BadInputException("\"" + word + "\" is not a robot. Write its cell (A1 to D4), its facing "
                    + "(N, E, S, W) and any broken systems (c, h, w), as in C1S-cw, or x if it is destroyed.");
        }
        Facing facing = Facing.ALL.get("nesw".indexOf(parts.group(2)));
        Robot robot = Robot.intact(Cell.named(parts.group(1)).orElseThrow(), facing);
        String faults = Objects.requireNonNullElse(parts.group(3), "");
        for (Part part : Part.ALL) {
            robot = faults.indexOf(part.letter()) < 0 ? robot : robot.toggled(part);
        }
        if (robot.damage() != faults.length()) {
            throw new BadInputException("\"" + word + "\" names a broken system twice.");
        }
        return robot.isDestroyed() ? Robot.DESTROYED : robot;
    }

    private int round() {
        if (words.isEmpty()) {
            throw new BadInputException("The round is missing. End the position with it, as in " + EXAMPLE + ".");
        }
        String word = words.remove();
        double round = Double.parseDouble(word.substring(1));
        if (round < 1 || round > Duel.ROUNDS + 1) {
            throw new BadInputException("The round must be r1 to r8, or r9 after the last, not \"" + word + "\".");
        }
        return (int) round;
    }

    private Duel programsIn(Duel start) {
        if (words.isEmpty()) {
            return start;
        }
        if (start.isOver()) {
            throw new BadInputException("The duel is over, so \"" + words.element() + "\" cannot follow the round.");
        }
        if (words.size() != start.players()) {
            throw new BadInputException("After the round comes nothing, or a program for each of the " + start.players()
                    + " robots, not \"" + String.join(" ", words) + "\".");
        }
        List<String> programs = List.copyOf(words);
        Map<Integer, Program> laid = new HashMap<>();
        for (int seat = 0; seat < start.players(); seat++) {
            String word = programs.get(seat);
            Robot robot = start.robot(seat);
            Optional<Program> program = robot.hand().find(word);
            boolean pending = word.equals(Notation.PENDING) || programs.indexOf(Notation.NEXT) == seat;
            if (robot.isDestroyed() ? !word.equals(Notation.NONE) : program.isEmpty() && !pending) {
                throw new BadInputException("\"" + word + "\" is not a program that robot " + (seat + 1) + " can lay.");
            }
            if (program.isPresent()) {
                laid.put(seat, program.get());
            }
        }
        return programs.contains(Notation.NEXT)
                ? new Duel(start.layout(), start.round(), laid, programs.indexOf(Notation.NEXT))
                : Duel.of(start.layout(), start.round(), laid);
    }

    private static String lowerCase(String word) {
        return word.toLowerCase(Locale.ROOT);
    }
}
