package plyground.merge;

import java.util.ArrayList;
import java.util.List;
import plyground.api.Cell;
import plyground.api.Numbers;
import plyground.api.scene.Area;
import plyground.api.scene.Ink;
import plyground.api.scene.Look;
import plyground.api.scene.Point;
import plyground.api.scene.Role;
import plyground.api.scene.Shape;

/** Writes each candidate's value on its cell, shades the better ones more strongly, and stars the hint. */
final class HeatMap {
    private static final int STAR_CORNERS = 10;

    private final Look look;
    private final List<Double> ranking;

    HeatMap(Look look) {
        this.look = look;
        this.ranking = look.values().values().stream().distinct().sorted().toList();
    }

    List<Shape> on(Cell cell) {
        Area area = Table.TILES.area(cell);
        Double value = look.values().get(cell.name());
        List<Shape> shapes = new ArrayList<>();
        Ink accent = Ink.of(Role.ACCENT);
        if (cell.name().equals(look.hint())) {
            shapes.add(Tiles.fill(area, accent));
            double lift = value == null ? 0 : 3.2;
            shapes.add(star(
                    new Point(area.centerX(), area.centerY() - lift), value == null ? 5.5 : 3.6, accent.contrast()));
            if (value != null) {
                shapes.add(number(
                        new Area(area.x(), area.y() + 4, area.width(), area.height()), value, true, accent.contrast()));
            }
        } else if (value != null) {
            // Shading goes by rank, since on a scale of values one losing move would make all the others look alike.
            double warmth = (ranking.indexOf(value) + 1.0) / ranking.size();
            shapes.add(Tiles.fill(area, Ink.of(Role.SURFACE).faded(0.55)));
            shapes.add(Tiles.fill(area, accent.faded(0.5 * warmth * warmth)));
            shapes.add(number(area, value, false, Ink.of(Role.TEXT)));
        }
        return shapes;
    }

    private static Shape number(Area area, double value, boolean bold, Ink ink) {
        return new Shape.Text(area.inset(1), Numbers.value(value), 4.3, bold, Shape.Align.CENTER, ink);
    }

    private static Shape star(Point center, double radius, Ink ink) {
        List<Point> corners = new ArrayList<>();
        for (int i = 0; i < STAR_CORNERS; i++) {
            double reach = i % 2 == 0 ? radius : 0.45 * radius;
            double angle = 2 * Math.PI * i / STAR_CORNERS;
            corners.add(new Point(center.x() + reach * Math.sin(angle), center.y() - reach * Math.cos(angle)));
        }
        return new Shape.Polygon(corners, ink);
    }
}
