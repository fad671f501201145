package plyground.engine.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import plyground.api.BadInputException;

class UserFilesTest {
    @TempDir
    Path folder;

    @Test
    void aFullDiskLeavesTheOldFileWholeAndNoDraft() {
        Path file = folder.resolve("game.json");
        AtomicFiles.writeString(file, "old");

        assertThatThrownBy(() -> AtomicFiles.write(file, out -> {
                    out.write(new byte[200_000]);
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("game.json", "No space left");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("game.json");
        assertThatThrownBy(() -> AtomicFiles.writeString(folder, "")).hasMessageContaining("it is a folder");
    }

    @Test
    void twoWorkbenchesKeepEachOthersSettingsAndTheBestScore() {
        Path file = folder.resolve("settings.properties");
        Preferences first = Preferences.load(file);
        Preferences second = Preferences.load(file);
        first.put("#odd key", "тёмная\nline");
        first.raise("best", 900);
        second.put("zoom", "2");
        second.raise("best", 500);

        assertThat(first.flush() && second.flush()).isTrue();
        assertThat(Preferences.load(file).under(""))
                .containsAllEntriesOf(Map.of("#odd key", "тёмная\nline", "zoom", "2", "best", "900"));
    }

    @Test
    void aDamagedSettingsFileIsSetAside() {
        Path file = folder.resolve("settings.properties");
        AtomicFiles.write(file, new byte[] {-1, 0, -2});

        assertThat(Preferences.load(file).get("theme")).isEmpty();
        assertThat(folder.toFile().list()).anyMatch(name -> name.contains(".damaged-"));
    }
}
