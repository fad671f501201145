package plyground.ui.export;

import java.util.stream.Collectors;

/** Makes any text print as itself in LaTeX, and never act as a command. */
final class TexText {
    private TexText() {}

    static String escape(String text) {
        return text.codePoints().mapToObj(TexText::escape).collect(Collectors.joining());
    }

    private static String escape(int character) {
        String self = Character.toString(character);
        return switch (character) {
            case '#', '%', '&', '_' -> "\\" + self;
            case '$', '~', '^' -> "\\char" + character + "{}";
            case '{', '}' -> "$\\" + self + "$";
            case '<', '>', '|' -> "$" + self + "$";
            case '-', '`', '\'' -> self + "{}";
            case ' ' -> "\\ ";
            case '…' -> "\\dots{}";
            case '–' -> "--{}";
            case '−' -> "$-$";
            case '\\' -> "$\\backslash$";
            case '←' -> "$\\leftarrow$";
            case '→' -> "$\\rightarrow$";
            case '↑' -> "$\\uparrow$";
            case '↓' -> "$\\downarrow$";
            case '≤' -> "$\\leq$";
            case '≥' -> "$\\geq$";
            case '∞' -> "$\\infty$";
            case '×' -> "$\\times$";
            case '±' -> "$\\pm$";
            case '·' -> "$\\cdot$";
            case 'α' -> "$\\alpha$";
            case 'β' -> "$\\beta$";
            case 'Σ' -> "$\\Sigma$";
            default -> other(character, self);
        };
    }

    /** pdflatex stops at a character that it has no glyph for, so only the Unicode engines are given those. */
    private static String other(int character, String self) {
        if (Character.isISOControl(character)) {
            return "\\ ";
        }
        boolean known = character < 128 || "ÀÁÂÄÅÆÇÈÉÊËÍÎÏÑÓÔÖØÚÜßàáâãäåæçèéêëìíîïñòóôõöøùúûü".contains(self);
        return known ? self : "\\ifdefined\\Umathchar " + self + "\\else?\\fi{}";
    }
}
