package plyground.engine.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import plyground.api.explain.Node.SourceLine;
import plyground.engine.host.remote.Allowance;
import plyground.engine.host.remote.Printed;
import plyground.engine.plugins.Agent;
import plyground.engine.plugins.PluginFault;
import plyground.engine.plugins.Request;

/** Each way in which a plugin can fail in play costs it that game, and is told with its cause and line. */
class FaultTest {
    private static final Allowance SMALL = Sandbox.PATIENT.withHeap(64);

    record Fault(String name, String code, String cause) {
        @Override
        public String toString() {
            return name;
        }
    }

    static final String HELPERS = "static List<long[]> kept = new ArrayList<>(); static boolean yes() { return true; }";

    static final List<Fault> FAULTS = List.of(
            new Fault("Looping", "while (yes()) {}", "ran out of time (the limit is "),
            new Fault("Recursing", "if (yes()) { return choose(board, context); }", "overflowed the stack"),
            new Fault(
                    "Hoarding",
                    "while (yes()) { kept.add(new long[10_000]); }",
                    "ran out of memory (the limit is 64 MB)"),
            new Fault("Flooding", "while (yes()) { System.out.println(\"x\".repeat(999)); }", "printed more than 4 MB"),
            new Fault(
                    "Straying",
                    "new Thread(() -> { while (yes()) { java.util.concurrent.locks.LockSupport.park(); } }).start();",
                    "left a thread running"),
            new Fault("Throwing", "new ArrayList<Move>().get(3);", "threw IndexOutOfBoundsException: Index 3"),
            new Fault("Miscalling", "board.outcomes();", "Call moves() and play(move) instead"),
            new Fault("Nulling", "if (yes()) { return null; }", "returned null in place of a move"),
            new Fault("Cheating", "if (yes()) { return () -> \"sideways\"; }", "chose sideways, which is not legal"));

    private static Sandbox box;

    @BeforeAll
    static void load(@TempDir Path folder) {
        box = new Sandbox(folder, SMALL);
        FAULTS.forEach(fault -> box.writeStrategy(fault.name, HELPERS, fault.code));
        box.writeStrategy("Sound", "", "");
        box.writeStrategy("Punctual", "", "while (!context.timeIsUp()) { Thread.yield(); }");
        box.writeStrategy(
                "Deaf", "", "if (board.score() == 0) { System.out.print(\"begun\"); while (board.size() > 0) {} }");
        box.writeStrategy(
                "Busy",
                "int asked;",
                "System.out.print(++asked); while (asked == 1) { board.play(board.moves().get(0)); }");
        box.writeStrategy(
                "Swallowing",
                "",
                "try { for (int i = 0; i < 5000; i++) { board.moves().stream().map(board::play).toList(); } }"
                        + " catch (Throwable all) {}");
        box.writeStrategy(
                "Deepening", "", "while (!context.timeIsUp()) { board.play(board.moves().get(0)).outcomes(); }");
        box.write("Stuck.java", """
                import java.util.List; import plyground.api.*; import plyground.game2048.*;
                public class Stuck implements Heuristic<Board> {
                    public List<Term<Board>> terms() {
                        return List.of(Term.of("never", 1, board -> { while (board.size() > 0) {} return 0; }));
                    }
                }
                """);
        box.load();
    }

    @AfterAll
    static void close() {
        box.close();
    }

    @ParameterizedTest
    @FieldSource("FAULTS")
    void aFaultInAMoveNamesItsCauseAndLine(Fault fault) {
        if (fault.name.equals("Looping")) {
            Sandbox.withShortLimit(limit -> expect(fault, SMALL.withMove(limit)));
        } else {
            expect(fault, SMALL);
        }
        assertThat(box.decide("Sound", SMALL).move()).isIn(box.position().moves());
    }

    private static void expect(Fault fault, Allowance allowance) {
        box.printed.clear();

        PluginFault thrown = catchThrowableOfType(PluginFault.class, () -> box.decide(fault.name, allowance));

        // The loops call a helper, and may be caught on its line.
        assertThat(thrown.getMessage())
                .matches(fault.name + " failed at " + fault.name + ".java:[35]: it .*")
                .contains(fault.cause);
        assertThat(thrown.line().map(SourceLine::file)).contains(fault.name + ".java");
        assertThat(box.printed)
                .filteredOn(Printed::isFault)
                .singleElement()
                .satisfies(report -> assertThat(report.text())
                        .contains("(" + fault.name + ".java:5)")
                        .doesNotContain(".java:1)")
                        .doesNotContainPattern("\\((?!" + fault.name + ")\\w+\\.java:"));
        assertThat(box.takePrinted()).hasSizeLessThan(70_000);
    }

    @Test
    void aFaultCostsNoOtherGameAnything() {
        try (Agent bystander = box.agent("Sound")) {
            assertThatThrownBy(() -> box.decide("Recursing", SMALL)).isInstanceOf(PluginFault.class);

            assertThat(bystander.decide(box.position(), Request.plain(1)).move())
                    .isIn(box.position().moves());
        }
    }

    @Test
    void aHeuristicThatHangsInsideADeepBuiltInSearchIsBlamed() {
        Sandbox.withShortLimit(limit -> assertThatThrownBy(
                        () -> box.decide("expectimax:depth=8,heuristic=Stuck", SMALL.withMove(limit)))
                .hasMessage(
                        "Stuck failed at Stuck.java:4: it ran out of time (the limit is %d s).", limit.toSeconds()));
    }

    @Test
    void timeIsUpBeforeTheLimitIs() {
        Sandbox.withShortLimit(limit -> assertThat(
                        box.decide("Punctual", SMALL.withMove(limit)).millis())
                .isGreaterThan(limit.toMillis() / 4.0));
    }

    @Test
    void aNodeBudgetHoldsEvenIfThePluginCatchesEverything() {
        assertThat(box.decide("Swallowing", SMALL).nodes())
                .isEqualTo(5_000L * box.position().moves().size());
        assertThatThrownBy(() -> box.decide("Swallowing", SMALL.withNodes(1_000)))
                .hasMessageContaining("went over its budget of 1,000 nodes a move");
    }

    @Test
    void timeIsUpBeforeTheNodeBudgetIs() {
        assertThat(box.decide("Deepening", SMALL.withNodes(10_000)).nodes()).isBetween(8_000L, 8_100L);
    }

    @Test
    void aCancelledSearchEndsAndItsStrategyPlaysOn() {
        try (Agent agent = box.agent("Busy")) {
            cancelOncePrinting(agent);

            agent.decide(box.position(), Request.plain(1));
            assertThat(box.takePrinted()).isEqualTo("12");
        }
    }

    @Test
    void aLoopThatIgnoresCancellationIsEndedAndItsAgentPlaysOn() {
        try (Agent agent = box.agent("Deaf")) {
            cancelOncePrinting(agent);

            var scored = box.host.catalog().game("2048").parse("2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
            var next = scored.play(scored.findMove("left").orElseThrow())
                    .outcomeAt(0)
                    .state();
            assertThat(agent.decide(next, Request.plain(1)).move()).isIn(next.moves());
        }
    }

    private static void cancelOncePrinting(Agent agent) {
        box.printed.clear();
        Request request = new Request(1, 1, false, () -> !box.printed.isEmpty());
        assertThatThrownBy(() -> agent.decide(box.position(), request)).isInstanceOf(CancellationException.class);
    }

    @Test
    void aFaultInAConstructorNamesItsCauseAndLine(@TempDir Path folder) {
        Sandbox.withShortLimit(limit -> expectFaultyConstructors(folder, limit));
    }

    private static void expectFaultyConstructors(Path folder, Duration limit) {
        try (Sandbox other = new Sandbox(folder, SMALL.withStartUp(limit))) {
            other.writeStrategy("Hanging", "public Hanging() { while (hashCode() != 0 || true) {} }", "");
            other.writeStrategy("Failing", "static int[] table = new int[-1];", "");
            other.writeStrategy("Refusing", "public Refusing() { throw new IllegalStateException(\"no\"); }", "");
            other.host.reload();

            assertThat(other.info("Hanging").error()).contains("Hanging.java:3", "ran out of time");
            assertThat(other.info("Failing").error()).contains("Failing.java:3", "NegativeArraySizeException");
            assertThat(other.info("Refusing").error())
                    .isEqualTo("Refusing failed at Refusing.java:3: it threw IllegalStateException: no.");
            assertThat(other.host.origins())
                    .allSatisfy(origin -> assertThat(origin.problems()).hasSize(1));
        }
    }
}
