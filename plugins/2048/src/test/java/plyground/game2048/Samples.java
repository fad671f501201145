package plyground.game2048;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.SplittableRandom;
import org.quicktheories.core.Gen;
import org.quicktheories.generators.SourceDSL;
import plyground.game2048.packed.Grid;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Boards and files for the tests. */
public final class Samples {
    private Samples() {}

    /** The text of a test resource. */
    public static String text(String name) {
        try (InputStream in = Samples.class.getClassLoader().getResourceAsStream(name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The cases in a file of vectors. */
    public static List<JsonNode> vectors(String name) {
        return text("vectors/" + name)
                .lines()
                .map(JsonMapper.shared()::readTree)
                .toList();
    }

    /** Boards of every size with few free cells. Their tiles are small, about to reach 65536, or the largest. */
    public static Gen<Board> boards() {
        return SourceDSL.longs().all().map(seed -> board(new SplittableRandom(seed)));
    }

    private static Board board(SplittableRandom random) {
        int size = random.nextBoolean() ? 4 : random.nextInt(Board.MIN_SIZE, Board.MAX_SIZE + 1);
        int top = List.of(5, 8, 14, 15, 15, 17, 30).get(random.nextInt(7));
        int[] ranks = new int[size * size];
        for (int cell = 0; cell < ranks.length; cell++) {
            ranks[cell] = random.nextInt(3) == 0 ? top - random.nextInt(3) : random.nextInt(1, 6);
        }
        for (int free = random.nextInt(6); free > 0; free--) {
            ranks[random.nextInt(ranks.length)] = 0;
        }
        return Board.toMove(Grid.of(size, ranks), random.nextInt(1000));
    }
}
