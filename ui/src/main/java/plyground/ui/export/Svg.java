package plyground.ui.export;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import plyground.api.scene.Ink;
import plyground.api.scene.Role;
import plyground.ui.scene.Writing;

/** Writes a drawing as SVG, with each element on a line of its own. */
public final class Svg extends VectorPen {
    private static final PathWords PATH = new PathWords("M%s %s", "L%s %s", "C%s %s %s %s %s %s", "Z");

    private Svg() {}

    /** An {@code svg} element, which is a whole file and can also stand in an HTML page. */
    public static String of(Drawing drawing) {
        Svg pen = new Svg();
        pen.fill(new Rectangle2D.Double(0, 0, drawing.width(), drawing.height()), Ink.of(Role.SURFACE));
        drawing.strokes().accept(pen);
        return """
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%2$s" viewBox="0 0 %1$s %2$s" role="img" \
                font-family="Inter, Helvetica, Arial, sans-serif" stroke-linecap="round" stroke-linejoin="round">
                <title>%3$s</title>
                %4$s</svg>
                """.formatted(
                        number(drawing.width()), number(drawing.height()), oneLine(drawing.description()), pen.out);
    }

    @Override
    public void fill(Shape shape, Ink ink) {
        out.append(element(shape)).append(paint("fill", ink)).append("/>\n");
    }

    @Override
    public void fillCrisp(Shape shape, double pixelSize, Ink ink) {
        String hint = scaled(pixelSize) >= 1 ? " shape-rendering=\"crispEdges\"" : "";
        out.append(element(shape)).append(paint("fill", ink)).append(hint).append("/>\n");
    }

    @Override
    public void stroke(Shape shape, double thickness, boolean dashed, Ink ink) {
        double width = scaled(thickness);
        out.append(element(shape)).append(" fill=\"none\"").append(paint("stroke", ink));
        out.append(attribute("stroke-width", width));
        if (dashed) {
            out.append(" stroke-dasharray=\"%s %s\"".formatted(number(2 * width), number(3 * width)));
        }
        out.append("/>\n");
    }

    @Override
    void place(Writing writing, double degrees) {
        out.append("<text").append(attribute("x", writing.x())).append(attribute("y", writing.baseline()));
        out.append(attribute("font-size", writing.size())).append(writing.bold() ? " font-weight=\"bold\"" : "");
        out.append(
                switch (writing.align()) {
                    case LEFT -> "";
                    case CENTER -> " text-anchor=\"middle\"";
                    case RIGHT -> " text-anchor=\"end\"";
                });
        if (degrees != 0) {
            out.append(" transform=\"rotate(%s %s %s)\""
                    .formatted(number(degrees), number(writing.x()), number(writing.baseline())));
        }
        out.append(writing.text().contains("  ") ? " xml:space=\"preserve\"" : "");
        out.append(paint("fill", writing.ink()))
                .append('>')
                .append(oneLine(writing.text()))
                .append("</text>\n");
    }

    private static String oneLine(String text) {
        return Markup.escape(text.replaceAll("\\R", " "));
    }

    private String element(Shape shape) {
        Rectangle2D box = upright(shape);
        if (box != null && shape instanceof RoundRectangle2D rounded) {
            return "<rect" + attribute("x", box.getX()) + attribute("y", box.getY())
                    + attribute("width", box.getWidth()) + attribute("height", box.getHeight())
                    + attribute("rx", scaled(rounded.getArcWidth() / 2));
        }
        return "<path d=\"" + path(shape, PATH) + '"';
    }

    private String paint(String what, Ink ink) {
        Color colour = colour(ink);
        String solid = " %s=\"#%06x\"".formatted(what, colour.getRGB() & 0xffffff);
        return colour.getAlpha() == 255 ? solid : solid + attribute(what + "-opacity", colour.getAlpha() / 255.0);
    }

    private static String attribute(String name, double value) {
        return " " + name + "=\"" + number(value) + '"';
    }
}
