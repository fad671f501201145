package plyground.engine.observe;

import plyground.api.explain.Node.SourceLine;

/** A place in a plugin's code. It travels as one constant string, which costs nothing until somebody reads it. */
public record Site(String method, SourceLine line) {
    /** No name of a method or of a source file holds this. */
    private static final String SEPARATOR = "/";

    public static String of(String method, String file, int line) {
        return method + SEPARATOR + line + SEPARATOR + file;
    }

    static Site parse(String text) {
        String[] parts = text.split(SEPARATOR, 3);
        return new Site(parts[0], new SourceLine(parts[2], Integer.parseInt(parts[1])));
    }
}
