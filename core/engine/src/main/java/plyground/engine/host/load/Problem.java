package plyground.engine.host.load;

/**
 * Something wrong at a place in a source file.
 *
 * @param file the file's path inside its plugin's folder, with forward slashes; or the name of a single file
 * @param line counted from 1
 * @param column counted from 1, a tab being one
 * @param length how many characters are at fault, or 0 for the whole line
 */
public record Problem(String file, int line, int column, int length, String message) {
    /** As a compiler prints it. */
    public String describe() {
        return file + ":" + line + ":" + column + ": " + message;
    }
}
