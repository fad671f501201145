package plyground.game2048.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.quicktheories.QuickTheory.qt;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.quicktheories.generators.SourceDSL;
import plyground.api.Context;
import plyground.api.Evaluator;
import plyground.api.Heuristic;
import plyground.api.Limits;
import plyground.api.Settings;
import plyground.api.Setup;
import plyground.api.Term;
import plyground.api.kernel.Kernel;
import plyground.api.kernel.Lookahead;
import plyground.api.kernel.Lookahead.Chance;
import plyground.api.kernel.Valuation;
import plyground.game2048.Board;
import plyground.game2048.Game2048;
import plyground.game2048.Samples;
import plyground.game2048.heuristic.Classic;
import plyground.game2048.heuristic.LineMeasure;
import plyground.game2048.heuristic.Lines;
import plyground.game2048.heuristic.Spacious;
import tools.jackson.databind.JsonNode;

class Kernel2048Test {
    private static final Heuristic<Board> WHOLE_BOARD = () -> List.of(
            Term.of("points", 0.5, Board::score),
            Term.of("anchored", 10, board -> board.tile(0, 0) == board.largestTile() ? 1 : 0));
    private static final Heuristic<Board> LOPSIDED = () ->
            List.of(new Term<>("first", 3, LineMeasure.perLine(ranks -> ranks[0] - 0.5 * ranks[1], (_, i) -> i < 2)));
    private static final Map<String, Setup> BUILT_IN = Map.of(
            "classic", setup(Evaluator.of(new Classic())),
            "spacious", setup(Evaluator.of(new Spacious())),
            "lines", setup(Evaluator.of(new Lines())));
    private static final List<Setup> SETUPS = List.of(
            BUILT_IN.get("classic"),
            BUILT_IN.get("lines"),
            setup(Evaluator.of(new Classic()).withWeights(Map.of("smoothness", 40.0, "corner", -3.0, "largest", 0.0))),
            setup(Evaluator.of(WHOLE_BOARD)),
            setup(Evaluator.of(LOPSIDED)));
    private static final Board MIDGAME = Board.parse("2,16,128,512/0,8,16,128/0,4,8,64/0,0,4,32");

    @Test
    void everySearchVectorHolds() {
        List<JsonNode> vectors = Samples.vectors("2048-search.jsonl");
        assertThat(vectors).hasSize(200);
        for (JsonNode vector : vectors) {
            Board board = Board.parse(vector.get("position").asString());
            Setup setup = BUILT_IN.get(vector.get("heuristic").asString());
            Chance chance = vector.get("strategy").asString().equals("expectimax") ? Chance.AVERAGE : Chance.WORST;
            int depth = vector.get("depth").asInt() - 1;
            List<Valuation> found = value(slides(board), chance, depth, 0, setup.context(board, 0));
            assertThat(found).hasSize(vector.get("values").size());
            for (int i = 0; i < found.size(); i++) {
                double expected = vector.get("values")
                        .get(board.moves().get(i).notation())
                        .asDouble();
                assertThat(found.get(i).value()).as("%s", vector).isCloseTo(expected, near(expected, 1e-5));
            }
        }
    }

    @Test
    void valuesTermsRiskAndNodesAreTheTextbooks() {
        qt().withFixedSeed(3)
                .withExamples(400)
                .withShrinkCycles(0)
                .forAll(Samples.boards(), SourceDSL.longs().all())
                .checkAssert((board, seed) -> {
                    SplittableRandom random = new SplittableRandom(seed);
                    List<Board> nodes = board.isOver() || random.nextBoolean() ? List.of(board) : slides(board);
                    int deepest = (board.size() > 4 ? 1 : 2) + (nodes.getFirst().isChance() ? 0 : 1);
                    agreesWithTextbook(
                            nodes,
                            SETUPS.get(random.nextInt(SETUPS.size())),
                            random.nextInt(4) == 0 ? Chance.WORST : Chance.AVERAGE,
                            random.nextInt(8) == 0 ? random.nextInt(2) : deepest,
                            random.nextBoolean() ? 0 : random.nextDouble(0.05));
                });
    }

    @Test
    void theCacheChangesNothingInADeepSearchWithACutoff() {
        for (Setup setup : SETUPS) {
            agreesWithTextbook(slides(MIDGAME), setup, Chance.AVERAGE, 5, 0.004);
            agreesWithTextbook(slides(Board.parse("64,32,8/4,16,2/0,4,2")), setup, Chance.AVERAGE, 6, 0.001);
        }
    }

    @Test
    void aShallowerSearchSharesNothingWithOneOfOtherWeightsOrChance() {
        for (Board board : List.of(MIDGAME, Board.parse("2,16,64,8,4/0,8,16,4,2/0,4,8,64,2/0,2,4,32,8/2,4,8,16,2"))) {
            List<Board> below = slides(slides(board).getFirst().outcomeAt(0.5).state());
            for (Setup next : SETUPS) {
                for (Chance chance : Chance.values()) {
                    value(slides(board), Chance.AVERAGE, 2, 0, SETUPS.getFirst().context(board, 0));
                    agreesWithTextbook(below, next, chance, 1, 0);
                }
            }
        }
    }

    @Test
    void aShallowerSearchOnAWideBoardIsAnsweredFromTheLastOneWhateverTheScore() {
        Board board = Board.toMove(
                Board.parse("2,16,64,8,4/0,8,16,4,2/0,4,8,64,2/0,2,4,32,8/2,4,8,16,2")
                        .grid(),
                500);
        Setup setup = BUILT_IN.get("classic");
        Context context = setup.context(board, 0);
        List<Board> above = slides(board).subList(0, 1);
        List<Board> below = slides(above.getFirst().outcomeAt(0.5).state()).subList(0, 1);
        int[] looksAtTheClock = {0};
        var deep = new Lookahead(Chance.AVERAGE, 2, 0, List.of(1.0), false, () -> false);
        var shallow = new Lookahead(Chance.AVERAGE, 1, 0, List.of(1.0), false, () -> ++looksAtTheClock[0] < 0);
        Kernel kernel = kernel(setup);

        kernel.value(above, deep, context);
        kernel.value(below, shallow, context);

        assertThat(looksAtTheClock[0])
                .as("a search that expands a node looks at the clock")
                .isZero();
    }

    @Test
    void aTermThatIsNotANumberIsReportedAndNotTabled() {
        Heuristic<Board> logarithms = () -> List.of(new Term<>("log", 1, LineMeasure.perCell(Math::log)));
        Setup setup = setup(Evaluator.of(logarithms));

        assertThatThrownBy(() -> value(slides(MIDGAME), Chance.AVERAGE, 1, 0, setup.context(MIDGAME, 0)))
                .hasMessageContaining("logarithm of 0");
        assertThat(BUILT_IN.values())
                .allSatisfy(sound -> assertThat(Tables.of(sound.evaluator())).isPresent());
    }

    @Test
    void aSearchGoesOnPast32768() {
        Board board = Board.parse("32768,16384,8192,8192/2,4,8,16/4,8,16,32/8,16,32,64");
        for (Setup setup : SETUPS) {
            agreesWithTextbook(slides(board), setup, Chance.AVERAGE, 3, 0);
        }
    }

    @Test
    void anyNumberOfThreadsGivesTheSameBits() {
        Setup setup = BUILT_IN.get("lines");
        Context one = setup.context(MIDGAME, 0);
        List<Valuation> expected = value(slides(MIDGAME), Chance.AVERAGE, 4, 1e-4, one);
        for (int threads : new int[] {2, 3, 8}) {
            Context many = new Context(setup, MIDGAME, 0, new Limits(threads, () -> false, () -> false));
            assertThat(value(slides(MIDGAME), Chance.AVERAGE, 4, 1e-4, many)).isEqualTo(expected);
            assertThat(many.nodes()).isEqualTo(one.nodes());
        }
    }

    @Test
    void aSearchThatCouldNeverFinishCanBeStopped() {
        Setup setup = BUILT_IN.get("classic");
        Context context = new Context(setup, MIDGAME, 0, new Limits(2, () -> false, () -> true));
        assertThatThrownBy(() -> value(slides(MIDGAME), Chance.AVERAGE, 29, 0, context))
                .isInstanceOf(CancellationException.class);

        int[] polls = {0};
        Lookahead late = new Lookahead(Chance.AVERAGE, 29, 0, List.of(1.0), false, () -> ++polls[0] > 100);
        assertThatThrownBy(() -> kernel(setup).value(List.of(MIDGAME), late, setup.context(MIDGAME, 0)))
                .isInstanceOf(Lookahead.OutOfTime.class);
    }

    @Test
    void aPlayOutDrawsAsTheTextbookDoes() {
        Kernel kernel = kernel(BUILT_IN.get("classic"));
        qt().withFixedSeed(4)
                .withExamples(500)
                .forAll(Samples.boards(), SourceDSL.integers().between(0, 60))
                .checkAssert((board, length) -> Stream.concat(Stream.of(board), slides(board).stream())
                        .forEach(from -> {
                            SplittableRandom tuned = new SplittableRandom(length);
                            SplittableRandom plain = new SplittableRandom(length);
                            assertThat(kernel.playOut(from, length, tuned))
                                    .contains(Textbook.playOut(from, length, plain));
                            assertThat(tuned.nextLong()).isEqualTo(plain.nextLong());
                        }));
    }

    private static void agreesWithTextbook(List<Board> nodes, Setup setup, Chance chance, int depth, double cutoff) {
        Context context = setup.context(MIDGAME, 0);
        List<Valuation> tuned = value(nodes, chance, depth, cutoff, context);
        Textbook textbook = new Textbook(setup.evaluator(), chance == Chance.WORST, cutoff);
        long nodeCount = 0;
        for (int i = 0; i < nodes.size(); i++) {
            Textbook.Found expected = textbook.search(nodes.get(i), depth, 1);
            Valuation found = tuned.get(i);
            Offset<Double> rounding = near(expected.value, 1e-9);
            assertThat(found.value()).isCloseTo(expected.value, rounding);
            assertThat(found.terms().values().stream().mapToDouble(part -> part).sum())
                    .isCloseTo(found.value(), rounding);
            Map<String, Double> terms = setup.evaluator().named(expected.parts);
            assertThat(found.terms()).containsOnlyKeys(terms.keySet());
            terms.forEach((name, part) -> assertThat(found.terms().get(name)).isCloseTo(part, rounding));
            assertThat(found.risk()).isCloseTo(expected.parts[expected.parts.length - 1], within(1e-9));
            nodeCount += expected.nodes;
        }
        assertThat(context.nodes()).isEqualTo(nodeCount);
    }

    private static List<Valuation> value(List<Board> nodes, Chance chance, int depth, double cutoff, Context context) {
        List<Double> reach = Collections.nCopies(nodes.size(), 1.0);
        return kernel(context.setup())
                .value(nodes, new Lookahead(chance, depth, cutoff, reach, true, () -> false), context)
                .orElseThrow();
    }

    private static Offset<Double> near(double value, double share) {
        return within(share * Math.max(1, Math.abs(value)));
    }

    private static List<Board> slides(Board board) {
        return board.moves().stream().map(board::play).toList();
    }

    private static Kernel kernel(Setup setup) {
        return setup.kernel().orElseThrow();
    }

    private static Setup setup(Evaluator evaluator) {
        return new Setup(new Game2048(), Settings.DEFAULTS, evaluator);
    }
}
