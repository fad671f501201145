package plyground.ui.record;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import plyground.engine.files.AtomicFiles;
import plyground.engine.record.Recovery;
import plyground.engine.record.SaveFiles;

class KillTest {
    private static final int KILLS = 50;

    @TempDir
    Path folder;

    /** Writes the same game over and over, as a save does, until it is killed. */
    static final class Saver {
        private Saver() {}

        public static void main(String[] args) throws IOException {
            byte[] game = Files.readAllBytes(Path.of(args[0]));
            Recovery recovery = Recovery.create(Path.of(args[1]));
            AtomicFiles.write(recovery.file(), game);
            System.out.write('!');
            System.out.flush();
            while (Files.exists(Path.of(args[0]))) {
                AtomicFiles.write(Path.of(args[0]), out -> {
                    for (byte next : game) {
                        out.write(next);
                    }
                });
                AtomicFiles.write(recovery.file(), game);
            }
        }
    }

    @Test
    void killsWhileSavingLoseNoGameAndEachCopyIsOfferedOnlyOnceItsOwnerIsGone() throws Exception {
        Path file = folder.resolve("game.json");
        Path shared = folder.resolve("recovery");
        SaveFiles.write(file, Games.randomTree("2048", 1, 2_000));
        byte[] whole = Files.readAllBytes(file);
        Random random = new Random(1);
        for (int kill = 0; kill < KILLS; kill++) {
            Process saver = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "-XX:+UseSerialGC",
                            "-XX:-UsePerfData",
                            "-cp",
                            System.getProperty("java.class.path"),
                            Saver.class.getName(),
                            file.toString(),
                            shared.toString())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try {
                assertThat(saver.getInputStream().read()).isEqualTo('!');
                assertThat(Recovery.abandoned(shared)).isEmpty();
                Thread.sleep(random.nextInt(30));
            } finally {
                saver.destroyForcibly().waitFor();
            }
            Recovery left = Recovery.abandoned(shared).orElseThrow();
            assertThat(file).hasBinaryContent(whole);
            assertThat(left.file()).hasBinaryContent(whole);
            left.discard();
        }
        assertThat(shared).isEmptyDirectory();
    }
}
