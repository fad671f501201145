package plyground.ui.tools;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Builds a self-contained application from the jar, with jpackage: an image on every system, and a {@code .deb} where
 * dpkg is installed. It needs only the JDK, so the build runs it from source, in the module's folder.
 */
public final class Packager {
    private static final String NAME = "plyground";
    private static final Path RESOURCES = Path.of("src", "app");
    private static final Path OUT = Path.of("target", "app").toAbsolutePath();
    private static final Path WORK = Path.of("target", "app-work").toAbsolutePath();
    private static final Path JDK_BIN = Path.of(System.getProperty("java.home"), "bin");
    private static final int QUIET_SECONDS = 8;

    /** All of Java SE, so that a student's imports resolve; the debugger's agent; and what the libraries reach for. */
    private static final List<String> MODULES = List.of(
            "java.se",
            "jdk.accessibility",
            "jdk.charsets",
            "jdk.jdwp.agent",
            "jdk.management",
            "jdk.random",
            "jdk.unsupported",
            "jdk.zipfs");

    /** Ten times the usual, so that the optimising compiler leaves the cores to the window while that opens. */
    private static final List<String> COMPILER_THRESHOLDS = List.of(
            "-XX:Tier4InvocationThreshold=50000",
            "-XX:Tier4MinInvocationThreshold=6000",
            "-XX:Tier4CompileThreshold=150000",
            "-XX:Tier4BackEdgeThreshold=400000");

    private enum Platform {
        LINUX("plyground.png", "plyground", "lib/app", "lib/runtime"),
        WINDOWS("plyground.ico", "plyground", "app", "runtime"),
        MAC("plyground.icns", "plyground.app", "Contents/app", "Contents/runtime/Contents/Home");

        final String icon;
        final String image;
        final String app;
        final String runtime;

        Platform(String icon, String image, String app, String runtime) {
            this.icon = icon;
            this.image = image;
            this.app = app;
            this.runtime = runtime;
        }

        static Platform current() {
            String system = System.getProperty("os.name");
            return system.startsWith("Windows") ? WINDOWS : system.startsWith("Mac") ? MAC : LINUX;
        }
    }

    private final Platform platform = Platform.current();
    private final Path image = OUT.resolve(platform.image);
    private final String version;

    private Packager(String version) {
        this.version = version;
    }

    /** The arguments are the jar and its version. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Packager packager = new Packager(args[1]);
        delete(OUT);
        delete(WORK);
        packager.buildImage(Path.of(args[0]));
        packager.archiveClasses();
        if (Files.exists(Path.of("/etc/debian_version"))) {
            packager.buildDeb();
        }
        System.out.println("The application is in " + OUT);
    }

    private void buildImage(Path jar) throws IOException, InterruptedException {
        Path input = Files.createDirectories(WORK.resolve("input"));
        Files.copy(jar, input.resolve("plyground.jar"));
        Files.copy(Path.of("..", "LICENSE"), input.resolve("LICENSE"));
        Files.copy(Path.of("..", "docs", "notices.md"), input.resolve("notices.md"));
        String modules = MODULES.stream()
                .filter(module -> ModuleFinder.ofSystem().find(module).isPresent())
                .collect(Collectors.joining(","));
        List<String> options = new ArrayList<>(List.of("--input", input.toString(), "--main-jar", "plyground.jar"));
        options.addAll(List.of("--add-modules", modules));
        // jpackage's own options would strip bin/java, in which students' plugins run.
        options.addAll(List.of("--jlink-options", "--no-man-pages --no-header-files --strip-java-debug-attributes"));
        options.addAll(List.of("--java-options", "--enable-native-access=ALL-UNNAMED"));
        COMPILER_THRESHOLDS.forEach(option -> options.addAll(List.of("--java-options", option)));
        if (platform == Platform.WINDOWS) {
            options.addAll(List.of("--add-launcher", "plyground-cli=" + RESOURCES.resolve("console.properties")));
        }
        jpackage("app-image", options);
    }

    /**
     * Opens the window and runs a command to see which classes they load, and archives the JDK's among them, which halves the time to
     * start. Ours can be archived only where the jar will stay, so the installer adds them.
     */
    private void archiveClasses() throws IOException, InterruptedException {
        Path runtime = image.resolve(platform.runtime);
        Path classes = image.resolve(platform.app).resolve("classes.lst");
        boolean needsDisplay = platform == Platform.LINUX && System.getenv("DISPLAY") == null;
        Path java = runtime.resolve("bin").resolve("java");
        ProcessBuilder rehearsal = new ProcessBuilder(
                        (needsDisplay ? Path.of("src/test/xvfb/bin/java") : java).toString(),
                        "-XX:DumpLoadedClassList=" + classes,
                        "-Dplyground.home=" + WORK.resolve("home"),
                        "-jar",
                        classes.resolveSibling("plyground.jar").toString())
                .redirectErrorStream(true)
                .redirectOutput(WORK.resolve("rehearsal.log").toFile());
        rehearsal.environment().put("JAVA_HOME", runtime.toString());
        Process window = rehearsal.start();
        // On a busy machine the window may take any time, so it is done only once it loads no more classes.
        long listed;
        do {
            listed = classes.toFile().length();
        } while (!window.waitFor(QUIET_SECONDS, TimeUnit.SECONDS)
                && (listed == 0 || classes.toFile().length() > listed));
        if (!window.isAlive()) {
            System.out.println("The window could not open here, so the application will start more slowly.");
        }
        window.destroy();
        window.waitFor();
        addClassesOfACommand(java, classes);
        run(List.of(java.toString(), "-Xshare:dump", "-Xlog:disable", "-XX:SharedClassListFile=" + classes));
    }

    private static void addClassesOfACommand(Path java, Path classes) throws IOException, InterruptedException {
        Path more = WORK.resolve("command.lst");
        List<String> command = new ArrayList<>(List.of(java.toString(), "-XX:DumpLoadedClassList=" + more));
        command.add("-Dplyground.home=" + WORK.resolve("home"));
        command.addAll(List.of("-jar", classes.resolveSibling("plyground.jar").toString(), "analyze"));
        command.addAll(List.of("--game", "2048", "--position", "2,4,8,2/0,0,16,4/0,0,4,0/0,0,0,2"));
        run(command);
        // Later JDKs number the classes, and the numbers of two lists would clash.
        List<String> both = Stream.concat(Files.readAllLines(classes).stream(), Files.readAllLines(more).stream())
                .filter(line -> !line.contains(" super: "))
                .map(line -> line.replaceFirst(" id: \\d+$", ""))
                .distinct()
                .toList();
        Files.write(classes, both);
    }

    private void buildDeb() throws IOException, InterruptedException {
        List<String> options = new ArrayList<>(List.of("--app-image", image.toString(), "--linux-shortcut"));
        options.addAll(List.of("--resource-dir", RESOURCES.resolve("deb").toString()));
        options.addAll(List.of("--license-file", Path.of("..", "LICENSE").toString()));
        options.addAll(List.of("--linux-menu-group", "Education", "--linux-app-category", "education"));
        jpackage("deb", options);
    }

    private void jpackage(String type, List<String> options) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(JDK_BIN.resolve("jpackage").toString(), "--type", type));
        command.addAll(List.of("--name", NAME, "--app-version", version, "--dest", OUT.toString()));
        command.addAll(List.of("--vendor", "The Plyground authors"));
        command.addAll(List.of("--description", "A workbench for teaching game AI"));
        command.addAll(List.of("--icon", RESOURCES.resolve(platform.icon).toString()));
        command.addAll(options);
        run(command);
    }

    private static void run(List<String> command) throws IOException, InterruptedException {
        Path log = WORK.resolve("last.log");
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        if (process.waitFor() != 0) {
            throw new IOException(String.join(" ", command) + " failed:\n" + Files.readString(log));
        }
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> paths = Files.walk(folder)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    // Windows will not delete the runtime's read-only files.
                    if (Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)) {
                        path.toFile().setWritable(true);
                    }
                    Files.delete(path);
                }
            }
        }
    }
}
