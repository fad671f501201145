package plyground.engine.files;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The file behind {@link Preferences}: sorted {@code key=value} lines that several processes may change. */
record SettingsFile(Path path) {
    private static final String VERSION_KEY = "plyground.settings.version";
    private static final String VERSION = "1";
    private static final long MAX_BYTES = 4 << 20;

    /** A file lock belongs to the whole process, so its threads must take turns at asking for one. */
    private static final Object IN_THIS_PROCESS = new Object();

    /** What the file holds now; empty if it is damaged. */
    Optional<Map<String, String>> read() throws IOException {
        var properties = new Properties();
        try {
            if (Files.size(path) > MAX_BYTES) {
                return Optional.empty();
            }
            properties.load(new StringReader(Files.readString(path)));
        } catch (NoSuchFileException firstStart) {
            return Optional.of(new HashMap<>());
        } catch (CharacterCodingException | IllegalArgumentException damaged) {
            return Optional.empty();
        }
        Map<String, String> values = new HashMap<>();
        properties.stringPropertyNames().forEach(key -> values.put(key, properties.getProperty(key)));
        return values.containsKey(VERSION_KEY) ? Optional.of(values) : Optional.empty();
    }

    /** Changes the latest values while no other process can, and returns them. A damaged file is set aside first. */
    Map<String, String> update(Consumer<Map<String, String>> change) throws IOException {
        Places.makeFolderFor(path);
        synchronized (IN_THIS_PROCESS) {
            try (var lock = FileChannel.open(sibling(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                Optional<Map<String, String>> stored = read();
                if (stored.isEmpty()) {
                    Files.move(path, sibling(".damaged-" + System.currentTimeMillis()), StandardCopyOption.ATOMIC_MOVE);
                }
                Map<String, String> values = stored.orElseGet(HashMap::new);
                change.accept(values);
                values.putIfAbsent(VERSION_KEY, VERSION);
                AtomicFiles.writeString(path, text(values));
                return values;
            }
        }
    }

    private Path sibling(String suffix) {
        return path.resolveSibling(path.getFileName() + suffix);
    }

    private static String text(Map<String, String> values) throws IOException {
        var properties = new Properties();
        properties.putAll(values);
        var text = new StringWriter();
        properties.store(text, null);
        return text.toString()
                .lines()
                .filter(line -> !line.startsWith("#"))
                .sorted()
                .collect(Collectors.joining("\n", "# Plyground's settings\n", "\n"));
    }
}
