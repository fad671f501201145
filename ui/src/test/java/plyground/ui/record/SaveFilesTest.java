package plyground.ui.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static plyground.ui.record.Games.CATALOG;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import plyground.api.BadInputException;
import plyground.api.Move;
import plyground.engine.files.Json;
import plyground.engine.record.Future;
import plyground.engine.record.GameFiles;
import plyground.engine.record.GameRecord;
import plyground.engine.record.SaveFiles;
import plyground.engine.record.SavedGame;
import plyground.engine.session.LineEditor;
import plyground.engine.session.OpenGame;

class SaveFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @FieldSource("plyground.ui.record.Games#ALL")
    void randomTreesOfLinesComeBackTheSame(String game) {
        for (long seed = 0; seed < 12; seed++) {
            SavedGame tree = Games.randomTree(game, seed, 60);
            SaveFiles.write(file(), tree);
            assertThat(Games.contents(SaveFiles.read(file(), CATALOG))).isEqualTo(Games.contents(tree));
        }
    }

    @Test
    void aFileCutOffAnywhereIsCalledTruncated() throws IOException {
        String text = saved("2048", 8).strip();
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        for (int length = 1; length < bytes.length; length++) {
            Files.write(file(), Arrays.copyOf(bytes, length));
            assertThatThrownBy(() -> SaveFiles.read(file(), CATALOG), "%d bytes", length)
                    .hasMessageContaining("is truncated");
        }
    }

    @Test
    void eachKindOfBadFileIsNamed() throws IOException {
        String text = saved("2048", 20);
        refuses(text.replace("\"version\": 1", "\"version\": 2, \"new\": 1"), "newer Plyground");
        refuses(text.replaceFirst("\"move\":\"\\w+\"", "\"move\":\"sideways\""), "edited or damaged: at line");
        refuses(text.replaceFirst("\"2@", "\"4@"), "edited");
        refuses(text + "{}", "edited");
        refuses(text.replace("\"2048\"", "\"java.lang.Runtime\""), "There is no game");
        refuses("{\"grid\": [[2, 0]], \"version\": 7}", "not a Plyground saved game");
        refuses("Dear class,", "not a Plyground saved game");
        refuses("{\"a\":" + "[".repeat(100_000), "past the limit");
        refuses("", "is empty");
    }

    @Test
    void aFileThatAToolHasReformattedStillOpens() throws IOException {
        String text = saved("golem", 20);
        List<Object> before = Games.contents(SaveFiles.read(file(), CATALOG));
        Object sorted = Json.mapper().readValue(text, TreeMap.class);
        String pretty = Json.mapper().writerWithDefaultPrettyPrinter().writeValueAsString(sorted);
        Files.writeString(file(), "\uFEFF" + pretty.replace("\n", "\r\n"));

        assertThat(Games.contents(SaveFiles.read(file(), CATALOG))).isEqualTo(before);
    }

    @ParameterizedTest
    @FieldSource("plyground.ui.record.Games#ALL")
    void mutatedSavesAndPositionsLoadOrGetAMessage(String game) throws IOException {
        byte[] save = saved(game, 10).getBytes(StandardCharsets.UTF_8);
        GameRecord record = Games.start(game, 1);
        byte[] position = record.root().state().encode().getBytes(StandardCharsets.UTF_8);
        Random random = new Random(game.hashCode());
        int refused = 0;
        for (int i = 0; i < 2_000; i++) {
            Files.write(file(), mutate(save, random));
            refused += refusals(() -> SaveFiles.read(file(), CATALOG));
            String typed = new String(mutate(position, random), StandardCharsets.UTF_8);
            refused += refusals(() -> GameFiles.startFrom(typed, CATALOG, record.variant(), record.referee()));
        }
        assertThat(refused).isBetween(1_000, 3_999);
    }

    private static int refusals(Runnable reading) {
        try {
            reading.run();
            return 0;
        } catch (BadInputException refusal) {
            assertThat(refusal.getMessage())
                    .isNotBlank()
                    .doesNotContain("Exception")
                    .hasSizeLessThan(1_000);
            return 1;
        }
    }

    /** Replaces a short stretch by nothing, a random byte, a digit, or another stretch. */
    private static byte[] mutate(byte[] bytes, Random random) {
        int at = random.nextInt(bytes.length);
        int from = random.nextInt(bytes.length);
        var mutant = new ByteArrayOutputStream();
        mutant.write(bytes, 0, at);
        switch (random.nextInt(4)) {
            case 0 -> mutant.write(random.nextInt(256));
            case 1 -> mutant.write('0' + random.nextInt(10));
            case 2 -> mutant.write(bytes, from, Math.min(random.nextInt(40), bytes.length - from));
            default -> {}
        }
        int rest = Math.min(bytes.length, at + (random.nextBoolean() ? 1 : random.nextInt(30)));
        mutant.write(bytes, rest, bytes.length - rest);
        return mutant.toByteArray();
    }

    @Test
    void aDeletedLineComesBackBesideWhatWasPlayedSince() {
        var game = new OpenGame(Games.start("2048", 1), Runnable::run);
        var editor = new LineEditor(game);
        Move move = game.state().moves().get(0);
        game.play(move, null);
        game.play(game.state().moves().get(0), null);
        game.seek(1);
        editor.delete();
        game.play(move, null);
        game.play(game.state().moves().get(1), null);
        editor.restore();

        assertThat(game.record().root().children()).containsExactly(game.turn());
        assertThat(game.turn().children()).hasSize(2);
    }

    @Test
    void undoAndTheSameMoveGivesAChosenOutcomeAgain() {
        var game = new OpenGame(Games.start("2048", 1), Runnable::run);
        Move move = game.state().moves().get(0);
        game.play(move, null);
        Future other = Future.allOf(game.turn().beforeChance()).stream()
                .filter(future -> !future.state().equals(game.state()))
                .findFirst()
                .orElseThrow();
        new LineEditor(game).chooseOutcome(other);
        game.seek(0);
        game.play(move, null);

        assertThat(game.state()).isEqualTo(other.state());
        assertThat(game.record().root().children()).hasSize(2);
    }

    private void refuses(String text, String words) throws IOException {
        Files.writeString(file(), text);
        assertThatThrownBy(() -> SaveFiles.read(file(), CATALOG))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(words);
    }

    private String saved(String game, int moves) throws IOException {
        SaveFiles.write(file(), Games.randomTree(game, 1, moves));
        return Files.readString(file());
    }

    private Path file() {
        return folder.resolve("game.json");
    }
}
