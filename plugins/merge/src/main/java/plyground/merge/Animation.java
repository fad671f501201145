package plyground.merge;

import static plyground.merge.Table.TILES;

import java.util.ArrayList;
import java.util.List;
import plyground.api.Cell;
import plyground.api.scene.Area;
import plyground.api.scene.Frame;
import plyground.api.scene.Motion;
import plyground.api.scene.Role;
import plyground.api.scene.Shape;

/** The frames of a placement, link by link, and of the draw that follows it. */
final class Animation {
    private static final int APPEAR_MILLIS = 90;
    private static final int SLIDE_MILLIS = 130;
    private static final int RISE_MILLIS = 120;

    private Animation() {}

    static List<Frame> ofPlacement(MergeBoard before, Chain chain) {
        Area target = TILES.area(chain.cell());
        MergeBoard board = before.withNext(MergeBoard.UNDRAWN);
        List<Frame> frames = new ArrayList<>();
        Shape placed = new Shape.Animated(new Motion.Grow(target.center()), Tiles.tile(target, before.next()));
        frames.add(frame(board, List.of(placed), "", APPEAR_MILLIS));
        for (Chain.Link link : chain.links()) {
            List<Shape> sliding = new ArrayList<>();
            for (Cell cell : link.vanishing()) {
                board = board.with(cell, 0);
                Area source = TILES.area(cell);
                Motion inwards = new Motion.Slide(source.x() - target.x(), source.y() - target.y());
                sliding.add(new Shape.Animated(inwards, Tiles.tile(target, link.level())));
            }
            sliding.addAll(Tiles.tile(target, link.level()));
            String points = "+" + (link.level() + 1 - before.next());
            frames.add(frame(board, sliding, points, SLIDE_MILLIS));
            Shape risen = new Shape.Animated(new Motion.Pop(target.center()), Tiles.tile(target, link.level() + 1));
            frames.add(frame(board, List.of(risen), points, RISE_MILLIS));
        }
        return frames;
    }

    static List<Frame> ofDraw(MergeBoard after) {
        if (after.isOver()) {
            return List.of();
        }
        List<Shape> shapes = Table.board(after);
        shapes.add(new Shape.Animated(new Motion.Grow(Table.NEXT.center()), Table.nextItem(after.next())));
        return List.of(Frame.of(Table.scene(after, shapes, List.of(), ""), APPEAR_MILLIS));
    }

    private static Frame frame(MergeBoard board, List<Shape> moving, String status, int millis) {
        List<Shape> shapes = Table.board(board);
        shapes.addAll(Table.nextItem(board.next()));
        shapes.add(Table.status(status, Role.GOOD));
        shapes.addAll(moving);
        return Frame.of(Table.scene(board, shapes, List.of(), status), millis);
    }
}
