package plyground.ui.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import plyground.api.BadInputException;
import plyground.ui.widgets.Text;

/** The kinds of file that a handout can be. */
public enum Format {
    SVG,
    PNG,
    /** TikZ, in a LaTeX document. */
    TEX,
    /** Graphviz, which only a tree can be written for. */
    DOT;

    /** The format that a file's name asks for, in any letter case. */
    public static Optional<Format> of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> name.endsWith("." + format.extension()))
                .findFirst();
    }

    public String extension() {
        return name().toLowerCase(Locale.ROOT);
    }

    /**
     * A picture's file.
     *
     * @throws BadInputException if this format cannot hold it
     */
    public byte[] write(Drawing drawing) {
        return switch (this) {
            case SVG -> Svg.of(drawing).getBytes(UTF_8);
            case PNG -> Png.of(drawing);
            case TEX -> Tikz.of(drawing).getBytes(UTF_8);
            case DOT -> throw new BadInputException(Text.of(Format.class).get("onlyTrees"));
        };
    }

    /**
     * A tree's file.
     *
     * @throws BadInputException if this format cannot hold it
     */
    public byte[] write(TreeHandout tree) {
        return this == DOT ? Dot.of(tree.diagram()).getBytes(UTF_8) : write(tree.drawing());
    }
}
