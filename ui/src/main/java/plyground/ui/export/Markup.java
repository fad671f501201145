package plyground.ui.export;

/** Keeps text from being read as HTML or XML. */
public final class Markup {
    private Markup() {}

    /** Text for an element or a quoted attribute. XML cannot hold most control characters, so they become spaces. */
    public static String escape(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}&&[^\\t\\r\\n]]", " ")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
