package plyground.engine.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;
import plyground.engine.host.load.Disk;

/** Builds jars as a student's build tool would, with javac. */
public final class Jars {
    public static final String STRATEGIES = "META-INF/services/plyground.api.Strategy";
    public static final String HEURISTICS = "META-INF/services/plyground.api.Heuristic";

    private Jars() {}

    /** The class files of some sources, by path, given the text of each source by the name of its file. */
    public static Map<String, byte[]> compile(Path scratch, Map<String, String> sources) throws IOException {
        Path classes = Files.createDirectories(scratch.resolve("classes"));
        List<String> arguments = new ArrayList<>(List.of("-g", "-proc:none", "-encoding", "UTF-8"));
        arguments.addAll(List.of("-d", classes.toString(), "-cp", System.getProperty("java.class.path")));
        for (var source : sources.entrySet()) {
            arguments.add(Files.writeString(scratch.resolve(source.getKey()), source.getValue())
                    .toString());
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        Map<String, byte[]> files = new TreeMap<>();
        for (var file : Disk.filesOf(classes).entrySet()) {
            files.put(file.getKey(), Files.readAllBytes(file.getValue()));
        }
        return files;
    }

    /** A jar of files, each given as bytes or as text. */
    public static byte[] pack(Map<String, ?> files) {
        ByteArrayOutputStream jar = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(jar)) {
            for (var file : new TreeMap<>(files).entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(file.getValue() instanceof byte[] bytes ? bytes : ((String) file.getValue()).getBytes(UTF_8));
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return jar.toByteArray();
    }
}
