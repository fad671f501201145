package plyground.ui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewCommandTest {
    @TempDir
    Path temp;

    /** Compiles and runs the project's test as Maven would: with nothing of the product but what is in lib/. */
    @ParameterizedTest
    @CsvSource({"strategy,2048", "heuristic,2048", "strategy,golem", "heuristic,tictactoe", "game,"})
    void theProjectsTestPassesOnItsOwnLibrary(String kind, String game) throws Exception {
        Path project = temp.resolve("first try");
        CliRun run = game == null ? CliRun.of("new", kind, project) : CliRun.of("new", kind, project, "--game", game);
        assertThat(run.status()).as(run.err()).isZero();

        List<Path> path = new ArrayList<>(List.of(temp, project.resolve("lib/plyground-api.jar")));
        for (String library : List.of("org.junit.jupiter.api.Test", "org.opentest4j.AssertionFailedError")) {
            path.add(Path.of(Class.forName(library)
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI()));
        }
        var errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        errors,
                        errors,
                        "-proc:none",
                        "-d",
                        temp.toString(),
                        "-cp",
                        String.join(
                                File.pathSeparator,
                                path.stream().map(Path::toString).toList()),
                        project.resolve("src/main/java/FirstTry.java").toString(),
                        project.resolve("src/test/java/FirstTryTest.java").toString());
        assertThat(status).as("%s", errors).isZero();

        URL[] urls = new URL[path.size()];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = path.get(i).toUri().toURL();
        }
        try (var loader = new URLClassLoader(urls, ClassLoader.getPlatformClassLoader())) {
            Constructor<?> test = loader.loadClass("FirstTryTest").getDeclaredConstructor();
            Method method = test.getDeclaringClass().getDeclaredMethods()[0];
            test.setAccessible(true);
            method.setAccessible(true);
            method.invoke(test.newInstance());
        }
        try (var sources =
                new ZipFile(project.resolve("lib/plyground-api-sources.jar").toFile())) {
            assertThat(sources.getEntry("plyground/api/State.java")).isNotNull();
        }
    }

    @Test
    void projectsLoadAsTheyLieInThePluginFolder() {
        Stream.of("strategy", "heuristic", "game").forEach(kind -> CliRun.of("new", kind, temp.resolve(kind)));

        assertThat(CliRun.of("list", "--json", "--plugins", temp).json())
                .noneMatch(plugin -> plugin.has("error"))
                .extracting(plugin -> plugin.get("id").asString())
                .contains("MyStrategy", "MyHeuristic", "MyGame");
    }

    @Test
    void overwritesNothing() throws IOException {
        Path mine = Files.writeString(temp.resolve("pom.xml"), "mine");

        CliRun run = CliRun.of("new", "strategy", temp);

        assertThat(run.status()).isEqualTo(Cli.BAD_INPUT);
        assertThat(run.err()).contains("not empty");
        assertThat(mine).hasContent("mine");
        assertThat(CliRun.of("new").status()).isEqualTo(Cli.BAD_INPUT);
    }
}
