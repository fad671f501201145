package plyground.engine.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import plyground.engine.host.remote.Code;
import plyground.engine.plugins.Agent;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Spec;

/** Workers are used again, and nothing is carried from one game, or one version, to the next. */
class ReuseTest {
    private static Sandbox box;

    @BeforeAll
    static void open(@TempDir Path folder) {
        box = new Sandbox(folder);
    }

    @AfterAll
    static void close() {
        box.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            static int calls;                                      | ++calls                               | true
            static int[] lazy;                                     | ++(lazy = lazy == null ? new int[1] : lazy)[0] | true
            static final int[][] FIXED = {{0}}; int calls;         | FIXED[0][0] + ++calls                 | true
            static final int[][] COUNTS = {{0}};                   | ++COUNTS[0][0]                        | false
            static final Map<String, Integer> SEEN = new HashMap<>(); | SEEN.merge("a", 1, Integer::sum)   | false
            static final List<int[]> KEPT = List.of(new int[1]);   | ++KEPT.get(0)[0]                      | false
            enum One { ONLY; int calls; }                          | ++One.ONLY.calls                      | false
            static class Table { static int[] row; } static { Table.row = new int[1]; } | ++Table.row[0]   | false
            """)
    void staticStateLastsOneGame(String members, String count, boolean keepsItsCompiledCode) {
        box.writeStrategy(
                "Counter", members, "System.out.print((" + count + ") + \"@\" + getClass().hashCode() + \" \");");
        box.load();
        Set<String> classes = new HashSet<>();

        for (int game = 0; game < 3; game++) {
            box.play("2048", "Counter", 2);
            String printed = box.takePrinted();
            assertThat(printed).matches("1@\\d+ 2@\\d+ ");
            classes.add(printed);
        }
        assertThat(classes).hasSize(keepsItsCompiledCode ? 1 : 3);
    }

    @Test
    void aHashMapOfMovesHasTheSameOrderInEveryWorker() {
        box.writeStrategy("Counter", "", "new Object().hashCode(); System.out.print(board.moves().hashCode());");
        box.load();
        box.decide("Counter");
        String first = box.takePrinted();

        try (Agent holdsTheFirstWorker = box.agent("Counter")) {
            box.decide("Counter:depth=1");
            assertThat(box.takePrinted()).isEqualTo(first);
            assertThat(holdsTheFirstWorker.weights()).isNotEmpty();
        }
    }

    @Test
    void twoHundredReloadsLeakNothing(@TempDir Path folder, @TempDir Path scratch) throws IOException {
        // Each version holds a megabyte, so 200 of them would not fit in the worker's heap.
        String source = Sandbox.strategy(
                "Heavy",
                "static byte[] ballast = new byte[1 << 20];",
                "System.out.print(ProcessHandle.current().pid() + \" \""
                        + " + new Scanner(Heavy.class.getResourceAsStream(\"version\")).next());");
        byte[] heavy = Jars.compile(scratch, Map.of("Heavy.java", source)).get("Heavy.class");
        var small = Sandbox.PATIENT.withHeap(48);
        Set<String> workers = new HashSet<>();
        WeakReference<Object> first = null;
        try (Sandbox other = new Sandbox(folder, small)) {
            other.host.trust(Trust.named(List.of("heavy.jar")));
            for (int version = 0; version < 200; version++) {
                other.write(
                        "heavy.jar",
                        Jars.pack(Map.of(Jars.STRATEGIES, "Heavy", "Heavy.class", heavy, "version", "v" + version)));
                other.load();
                other.decide("Heavy", small);

                String[] printed = other.takePrinted().split(" ", -1);
                assertThat(printed[1]).isEqualTo("v" + version);
                workers.add(printed[0]);
                first = version == 0 ? new WeakReference<>(codeOf(other)) : first;
            }
            System.gc();

            assertThat(first.get()).isNull();
            assertThat(workers).hasSizeLessThanOrEqualTo(2);
        }
    }

    private static Object codeOf(Sandbox sandbox) {
        Catalog catalog = sandbox.host.catalog();
        return ((Code) catalog.lineup(catalog.game("2048"), Spec.of("Heavy"))
                        .strategy()
                        .factory())
                .bundle();
    }
}
