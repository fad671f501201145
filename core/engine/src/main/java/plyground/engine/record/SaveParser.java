package plyground.engine.record;

import java.io.CharConversionException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;
import plyground.engine.files.Json;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamConstraintsException;

/** Tells whether a file is a whole saved game of a known version, and hands it to the {@link DraftReader}. */
final class SaveParser {
    private final Path file;
    private final long size;
    private boolean object;
    private boolean ours;
    private boolean ranOut;

    /** The parser asks for bytes only when it needs them, so a fault after the last one is a file that ends early. */
    private final class Watched extends FilterInputStream {
        Watched(InputStream in) {
            super(in);
            ranOut = false;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            int count = in.read(bytes, offset, length);
            ranOut |= count < 0;
            return count;
        }
    }

    private SaveParser(Path file, long size) {
        this.file = file;
        this.size = size;
    }

    static Draft parse(Path file, long size) throws IOException {
        var parser = new SaveParser(file, size);
        // The version comes first, since nothing else can be assumed of a newer file.
        String version = parser.pass(parser::version);
        if (version.matches("[1-9]\\d*") && !version.equals(Integer.toString(SaveFiles.VERSION))) {
            throw Refusal.tooNew(version);
        }
        if (!version.equals(Integer.toString(SaveFiles.VERSION))) {
            throw Refusal.edited("it states no valid version");
        }
        return parser.pass(json -> new DraftReader(new JsonCursor(json)).read());
    }

    private <T> T pass(Function<JsonParser, T> reader) throws IOException {
        try (InputStream in = new Watched(Files.newInputStream(file));
                JsonParser json = Json.factory().createParser(ObjectReadContext.empty(), in)) {
            if (json.nextToken() == null) {
                throw Refusal.empty();
            }
            return reader.apply(json);
        } catch (JacksonIOException failure) {
            if (failure.getCause() instanceof CharConversionException) {
                throw Refusal.foreign();
            }
            throw Objects.requireNonNull(failure.getCause());
        } catch (JacksonException malformed) {
            throw refusalFor(malformed);
        }
    }

    private String version(JsonParser json) {
        String version = "";
        object = json.hasToken(JsonToken.START_OBJECT);
        while (object && (!ours || version.isEmpty()) && json.nextToken() == JsonToken.PROPERTY_NAME) {
            String name = json.currentName();
            json.nextToken();
            if (name.equals("format")) {
                ours = SaveFiles.FORMAT.equals(json.getString());
            } else if (name.equals("version")) {
                version = json.getString();
            }
            json.skipChildren();
        }
        if (!ours) {
            throw Refusal.foreign();
        }
        return version;
    }

    private Refusal refusalFor(JacksonException malformed) {
        TokenStreamLocation where = Objects.requireNonNullElse(malformed.getLocation(), TokenStreamLocation.NA);
        if (malformed instanceof StreamConstraintsException && object) {
            return Refusal.pastLimit(
                    "nesting at most " + Json.MAX_NESTING + " deep, and no overlong text, name or number");
        }
        if (ranOut && (ours || (object && size <= SaveWriter.OPENING.length()))) {
            return Refusal.truncated();
        }
        return ours ? Refusal.edited(where.getLineNr(), "it is not well-formed JSON") : Refusal.foreign();
    }
}
