package plyground.engine.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import plyground.api.BadInputException;
import plyground.api.Game;
import plyground.api.State;
import plyground.engine.files.AtomicFiles;
import plyground.engine.files.FileProblems;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Installed;
import plyground.engine.plugins.PluginInfo;

/**
 * A Maven project for one plugin. It brings the API and its game along in {@code lib/}, so it builds anywhere.
 *
 * @param name the plugin's class
 * @param source the file of that class
 */
public record Project(String name, Path source) {
    private static final String API = "plyground/api/";

    /**
     * Writes a project into a folder that is empty or not there yet. The class is named after the folder.
     *
     * @param game the built-in game that a strategy or heuristic is for
     * @throws BadInputException if the folder holds anything
     */
    public static Project write(Template template, Path folder, Catalog catalog, Game<State> game) {
        requireEmpty(folder);
        PluginInfo info = catalog.info(PluginInfo.Kind.GAME, game.id());
        String name = className(folder, template, catalog, info);
        Map<String, String> words = new HashMap<>(Template.words(name, info));
        words.put("ARTIFACT", name.replaceAll("(?<=[a-z0-9])(?=[A-Z])", "-").toLowerCase(Locale.ROOT));
        words.put("KIND", template.kind().word());
        List<String> packages = List.of(API);
        if (template != Template.GAME) {
            if (!info.origin().equals(PluginInfo.BUILT_IN)) {
                throw new BadInputException(
                        game.name() + " is not built in. Add your class to that game's own project.");
            }
            words.put("GAME", game.getClass().getName());
            words.put("HEURISTIC", heuristicOf(catalog, game));
            packages = List.of(API, game.getClass().getPackageName().replace('.', '/') + "/");
        }

        Map<String, String> texts = new LinkedHashMap<>();
        String source = "src/main/java/" + name + ".java";
        texts.put(source, template.source(name, info));
        texts.put("src/test/java/" + name + "Test.java", template.test(words));
        texts.put(
                "src/main/resources/META-INF/services/"
                        + template.kind().service().getName(),
                name + "\n");
        texts.put("pom.xml", Template.fill("pom.xml.txt", words));
        texts.put("README.md", Template.fill("README.md.txt", words));
        texts.put(".gitignore", "target/\n");
        texts.put(".run/Attach to Plyground.run.xml", Template.fill("attach.xml.txt", words));
        texts.put(".vscode/launch.json", Template.fill("launch.json.txt", words));
        texts.forEach((path, text) -> AtomicFiles.writeString(folder.resolve(path), text));
        writeLibrary(folder.resolve("lib"), packages);
        return new Project(name, folder.resolve(source));
    }

    private static void writeLibrary(Path lib, List<String> packages) {
        SortedMap<String, byte[]> classes = new TreeMap<>();
        packages.forEach(folder -> classes.putAll(Shipped.under(folder)));
        SortedMap<String, byte[]> sources = Shipped.sources();
        sources.keySet().removeIf(path -> packages.stream().noneMatch(path::startsWith));
        AtomicFiles.write(lib.resolve("plyground-api.jar"), zip(classes));
        AtomicFiles.write(lib.resolve("plyground-api-sources.jar"), zip(sources));
    }

    private static String heuristicOf(Catalog catalog, Game<State> game) {
        Installed heuristic =
                catalog.lineup(game, catalog.defaultStrategy(game)).heuristic();
        return Objects.requireNonNull(heuristic).factory().get().getClass().getName();
    }

    /** {@code corner-hugger} gives {@code CornerHugger}. */
    private static String className(Path folder, Template template, Catalog catalog, PluginInfo game) {
        String name = Stream.of(
                        String.valueOf(folder.toAbsolutePath().normalize().getFileName())
                                .split("[^\\p{L}0-9]+"))
                .filter(word -> !word.isEmpty())
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(Collectors.joining());
        boolean builtIn = catalog.plugins().stream()
                .anyMatch(plugin -> plugin.origin().equals(PluginInfo.BUILT_IN)
                        && plugin.id().equalsIgnoreCase(name));
        return Template.isUsable(name, game) && !builtIn && !name.endsWith("Test") ? name : template.usualName();
    }

    private static void requireEmpty(Path folder) {
        if (!Files.exists(folder)) {
            return;
        }
        if (!Files.isDirectory(folder)) {
            throw new BadInputException(folder + " is a file. Name a folder that is new or empty.");
        }
        try (Stream<Path> entries = Files.list(folder)) {
            if (entries.findAny().isPresent()) {
                throw new BadInputException(folder + " is not empty. Name a folder that is new or empty.");
            }
        } catch (IOException failure) {
            throw FileProblems.cannotRead(folder, failure);
        }
    }

    private static byte[] zip(SortedMap<String, byte[]> files) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, UTF_8)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }
}
