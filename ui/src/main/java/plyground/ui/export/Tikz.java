package plyground.ui.export;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Collectors;
import plyground.api.BadInputException;
import plyground.api.scene.Ink;
import plyground.ui.scene.Writing;
import plyground.ui.widgets.Text;

/** Writes a drawing as a LaTeX document of one page. Its {@code tikzpicture} can be copied out as it is. */
final class Tikz extends VectorPen {
    private static final PathWords PATH =
            new PathWords(" (%s,%s)", " -- (%s,%s)", " .. controls (%s,%s) and (%s,%s) .. (%s,%s)", " -- cycle");
    private static final double POINTS_IN_A_PIXEL = 0.75;
    private static final double FONT_POINTS = 10;

    /** TeX's largest length is 16,383 points, and a PDF page's is 14,400. */
    private static final double MAX_SIDE = 14_000 / POINTS_IN_A_PIXEL;

    /** pdflatex keeps a page in its main memory, which a picture of about twice this length fills. */
    private static final int MAX_CHARACTERS = 600_000;

    private final Set<String> colours = new LinkedHashSet<>();

    private Tikz() {}

    static String of(Drawing drawing) {
        Tikz pen = new Tikz();
        boolean fits = Math.max(drawing.width(), drawing.height()) <= MAX_SIDE;
        if (fits) {
            drawing.strokes().accept(pen);
        }
        if (!fits || pen.out.length() > MAX_CHARACTERS) {
            throw new BadInputException(Text.of(Tikz.class).get("tooLarge", "TikZ"));
        }
        String definitions = pen.colours.stream()
                .map(hex -> "\\definecolor{c" + hex + "}{HTML}{" + hex + "}\n")
                .collect(Collectors.joining());
        return """
                \\documentclass{article}
                \\usepackage[paperwidth=%spt,paperheight=%spt,margin=4pt]{geometry}
                \\usepackage{tikz}
                \\pagestyle{empty}
                \\begin{document}\\noindent
                \\begin{tikzpicture}[x=0.75pt,y=-0.75pt,line cap=round,line join=round,
                  every node/.style={inner sep=0pt,outer sep=0pt,font=\\fontsize{10}{12}\\sffamily}]
                %s\\useasboundingbox (0,0) rectangle (%s,%s);
                %s\\end{tikzpicture}
                \\end{document}
                """.formatted(
                        points(drawing.width() + 12),
                        points(drawing.height() + 12),
                        definitions,
                        number(drawing.width()),
                        number(drawing.height()),
                        pen.out);
    }

    @Override
    public void fill(Shape shape, Ink ink) {
        out.append("\\fill[").append(paint(ink)).append(outline(shape));
    }

    @Override
    public void stroke(Shape shape, double thickness, boolean dashed, Ink ink) {
        double width = scaled(thickness);
        out.append("\\draw[")
                .append(paint(ink))
                .append(",line width=")
                .append(points(width))
                .append("pt");
        if (dashed) {
            out.append(",dash pattern=on %spt off %spt".formatted(points(2 * width), points(3 * width)));
        }
        out.append(outline(shape));
    }

    @Override
    void place(Writing writing, double degrees) {
        String anchor = switch (writing.align()) {
            case LEFT -> "base west";
            case CENTER -> "base";
            case RIGHT -> "base east";
        };
        out.append("\\node[%s,anchor=%s,scale=%s%s] at (%s,%s) {%s%s};\n"
                .formatted(
                        paint(writing.ink()),
                        anchor,
                        number(Math.max(0.01, writing.size() * POINTS_IN_A_PIXEL / FONT_POINTS)),
                        degrees == 0 ? "" : ",rotate=" + number(-degrees),
                        number(writing.x()),
                        number(writing.baseline()),
                        writing.bold() ? "\\bfseries " : "",
                        TexText.escape(writing.text())));
    }

    /** The end of a command's options, and its path. */
    private String outline(Shape shape) {
        Rectangle2D box = upright(shape);
        if (box != null && shape instanceof RoundRectangle2D rounded) {
            return ",rounded corners=%spt] (%s,%s) rectangle (%s,%s);\n"
                    .formatted(
                            points(scaled(rounded.getArcWidth() / 2)),
                            number(box.getMinX()),
                            number(box.getMinY()),
                            number(box.getMaxX()),
                            number(box.getMaxY()));
        }
        // TeX reads a line into a buffer of fixed size, so each part of a sprite gets a line of its own.
        return "]" + path(shape, PATH).replace("cycle (", "cycle\n  (") + ";\n";
    }

    private String paint(Ink ink) {
        Color colour = colour(ink);
        String hex = "%06X".formatted(colour.getRGB() & 0xffffff);
        colours.add(hex);
        return "c" + hex + (colour.getAlpha() == 255 ? "" : ",opacity=" + number(colour.getAlpha() / 255.0));
    }

    private static String points(double pixels) {
        return number(pixels * POINTS_IN_A_PIXEL);
    }
}
