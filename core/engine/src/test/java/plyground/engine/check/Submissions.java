package plyground.engine.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import plyground.engine.host.Sandbox;

/** Searches as students write them, and edits of those. */
public final class Submissions {
    private Submissions() {}

    /** A sample under another name, with each text in {@code edits} replaced by the one after it. */
    public static String of(String sample, String name, String... edits) {
        String code = sample.equals("MyExpectimax") ? Sandbox.sample("MyExpectimax.java") : read(sample);
        for (int i = 0; i < edits.length; i += 2) {
            assertThat(code).contains(edits[i]);
            code = code.replace(edits[i], edits[i + 1]);
        }
        return code.replace("class " + sample, "class " + name);
    }

    private static String read(String sample) {
        try (InputStream in = Submissions.class.getResourceAsStream("/searches/" + sample + ".java")) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
