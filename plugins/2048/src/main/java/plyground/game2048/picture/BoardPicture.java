package plyground.game2048.picture;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import plyground.api.Cell;
import plyground.api.scene.Action;
import plyground.api.scene.Area;
import plyground.api.scene.Control;
import plyground.api.scene.Frame;
import plyground.api.scene.Look;
import plyground.api.scene.Picture;
import plyground.api.scene.Point;
import plyground.api.scene.Role;
import plyground.api.scene.Scene;
import plyground.api.scene.Shape;
import plyground.game2048.Board;
import plyground.game2048.Direction;

/** The picture of 2048. */
public final class BoardPicture implements Picture<Board> {
    /** The picture has no settings. */
    public BoardPicture() {}

    @Override
    public Scene scene(Board board, Look look) {
        Layout layout = Layout.full(board);
        List<Shape> shapes = layout.still(board);
        layout.cells().stream()
                .filter(look.marked()::contains)
                .forEach(cell -> shapes.add(layout.ring(cell, Role.ACCENT)));
        Optional<Direction> hint = direction(look.hint());
        hint.ifPresent(direction -> shapes.add(arrow(layout, direction)));
        List<Control> controls = look.playable() && !board.isChance()
                ? board.moves().stream().map(move -> control((Direction) move)).toList()
                : List.of();
        String advice =
                hint.map(direction -> " Hint: " + direction.notation() + ".").orElse("");
        return layout.scene(shapes, controls, describe(board) + advice);
    }

    @Override
    public Scene thumbnail(Board board, String event) {
        Layout layout = Layout.small(board);
        List<Shape> shapes = layout.still(board);
        spawnedCell(event).ifPresent(cell -> shapes.add(layout.ring(cell, Role.ACCENT)));
        return layout.scene(shapes, List.of(), describe(board));
    }

    @Override
    public List<Frame> animate(Board before, String event, Board after) {
        Animation animation = new Animation(Layout.full(after), after, describe(after));
        return direction(event)
                .map(direction -> animation.slide(before, direction))
                .or(() -> spawnedCell(event).map(animation::spawn))
                .orElse(List.of());
    }

    @Override
    public Optional<Scene> editor(Board board, String draft) {
        return Optional.of(Editor.of(board, draft).scene(describe(board)));
    }

    private static Control control(Direction direction) {
        String letter = switch (direction) {
            case UP -> "W";
            case RIGHT -> "D";
            case DOWN -> "S";
            case LEFT -> "A";
        };
        Action play = new Action.Play(direction.notation());
        return Control.of(direction.label(), Area.NONE, play, direction.name(), letter, "DRAG_" + direction.name());
    }

    /** On the middle of the edge that the tiles would slide to. */
    private static Shape arrow(Layout layout, Direction direction) {
        Area board = layout.board();
        Point center = switch (direction) {
            case UP -> new Point(board.centerX(), board.y());
            case RIGHT -> new Point(board.x() + board.width(), board.centerY());
            case DOWN -> new Point(board.centerX(), board.y() + board.height());
            case LEFT -> new Point(board.x(), board.centerY());
        };
        return new Shape.Arrow(center, Layout.ARROW_RADIUS, 90.0 * direction.number());
    }

    private static Optional<Direction> direction(String notation) {
        return Stream.of(Direction.values())
                .filter(direction -> direction.notation().equalsIgnoreCase(notation))
                .findFirst();
    }

    private static Optional<Cell> spawnedCell(String event) {
        return Cell.named(event.substring(event.indexOf('@') + 1));
    }

    private static String describe(Board board) {
        StringJoiner words = new StringJoiner(" ");
        for (int row = 0; row < board.size(); row++) {
            StringJoiner tiles = new StringJoiner(", ", "Row " + (row + 1) + ": ", ".");
            for (int column = 0; column < board.size(); column++) {
                int tile = board.tile(row, column);
                tiles.add(tile == 0 ? "free" : Integer.toString(tile));
            }
            words.add(tiles.toString());
        }
        return words + (board.isOver() ? " No move is left." : "");
    }
}
