package plyground.game2048.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.quicktheories.QuickTheory.qt;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import plyground.api.BadInputException;
import plyground.game2048.Board;
import plyground.game2048.Game2048;
import plyground.game2048.Samples;

class BoardReaderTest {
    private static final String BOARD = "2,0,4/0,0,0/0,16,1024";
    private static final String REFUSED = "refused: ";

    private final Game2048 game = new Game2048();

    static Stream<Arguments> sampleFiles() {
        return Samples.text("imports/expected.tsv").lines().map(line -> arguments((Object[]) line.split("\t", -1)));
    }

    @ParameterizedTest
    @MethodSource("sampleFiles")
    void aSampleFileReadsAsExpected(String file, String expected) {
        String text = Samples.text("imports/" + file);
        if (expected.startsWith(REFUSED)) {
            isRefused(text, expected.substring(REFUSED.length()));
        } else {
            assertThat(game.read(text).position()).isEqualTo(expected);
        }
    }

    static List<String> forms() {
        return List.of(
                " 2, 0, 4 / 0, 0, 0 / 0, 16, 1024 \r\n",
                "Position: \"2,0,4/0,0,0/0,16,1024\"",
                "2 0 4/0 0 0/0 16 1024",
                "2 0 4 0 0 0 0 16 1024",
                "2,0,4,0,0,0,0,16,1024",
                "2048 - week 3, move 12 (on 1/2/2027)\n\n2 - 4\n- - -\n\n- 16 1,024\nYour move!",
                "2\u00a0_\u00a04\rx X x\r_ 16 1024",
                "```\n2 . 4\n. . .\n. 16 1024\n```",
                "2,,4\n,,\n,16,\"1,024\"\n,,\n,,",
                "sep=;\nWeek 3;;\n;;\n2;;4\n;;\n;16;1.024",
                "2E+00;;4\n;;\n;1,6E+01;1024",
                "2,0;0,0;4,0\n0,0;0,0;0,0\n0,0;16,0;1024,0",
                "\"2\",\"\",\"4\"\n\"\",\"\",\"\"\n\"\",\"16\",\"1024\"",
                ",,,\n,2,0,4\n,0,0,0\n,0,16,1024",
                "2,0,4,\n,,,\n0,0,0,\n0,16,1024,",
                "2\t\t4\n\t\t\n\t16\t1024\n",
                "2\t0\t4\t\n0\t0\t0\t\n0\t16\t1024\t\n",
                ",0,1,2\n0,2,0,4\n1,0,0,0\n2,0,16,1024",
                "   A  B  C\n1  2  .  4\n2  .  .  .\n3  . 16 1024",
                "| A | B | C |\n|---|:-:|--:|\n| 2 | | 4 |\n| | | |\n| | 16 | 1024 |",
                "┌──┬──┬────┐\n│ 2│  │   4│\n├──┼──┼────┤\n│  │  │    │\n├──┼──┼────┤\n│  │16│1024│\n└──┴──┴────┘",
                "2 | | 4\n--+--+--\n | | \n--+--+--\n | 16 | 1024",
                "[2][ ][4]\n[ ][ ][ ]\n[ ][16][1024]",
                "[2, 0, 4]\n[0, 0, 0]\n[0, 16, 1024]",
                "board = [(2, None, 4), (None, None, None), (None, 16, 1024),]",
                "[\n [\n  2,\n  0,\n  4\n ],\n [0, 0, 0],\n [0, 16, 1024]\n]",
                "array([[2., 0., 4.],\n [0., 0., 0.],\n [0., 16., 1024.]], dtype=float32)",
                "[[2.000e+00 0.000e+00 4.000e+00]\n [0. 0. 0.]\n [0.000e+00 1.600e+01 1.024e+03]]",
                "[[np.int64(2), np.int64(0), np.int64(4)], [0, 0, 0], [0, 16, 1024]]",
                "int[][] board = {{2, 0, 4}, {0, 0, 0}, {0, 16, 1024}};",
                "[2 0 4; 0 0 0; 0 16 1024]",
                "[2, 0, 4, 0, 0, 0, 0, 16, 1024]",
                "{'Board': [[2, None, 4], [0, 0, 0], ['', '16', 1024.0]], 'over': False}",
                "{\"position\": \"2,0,4/0,0,0/0,16,1024\"}",
                "\"{\\\"grid\\\":[[2,0,4],[0,0,0],[0,16,1024]]}\"",
                "'{\"grid\":{\"cells\":[[{\"x\":0,\"y\":0,\"value\":2},null,null],[null,null,{\"x\":1,\"y\":2,\"value\":16}],"
                        + "[{\"x\":2,\"y\":0,\"value\":4},null,{\"x\":2,\"y\":2,\"value\":1024}]]}}'");
    }

    @ParameterizedTest
    @MethodSource("forms")
    void everyFormGivesTheSameBoard(String text) {
        assertThat(game.read(text).position()).isEqualTo(BOARD);
    }

    @Test
    void aBlankRowAtTheEdgeIsFreeCellsIfTheSquareNeedsIt() {
        assertThat(game.read("Title;;;\n;;;\n;;;\n;2;;\n;;;\n;;4;").position())
                .isEqualTo("0,0,0,0/0,2,0,0/0,0,0,0/0,0,4,0");
        assertThat(game.read("\t\t\n\t2\t\n\t\t\n").position()).isEqualTo("0,0,0/0,2,0/0,0,0");
        assertThat(game.read("2,4,8,\n4,8,2,\n2,4,8,\n,,,").size()).isEqualTo(4);
    }

    @Test
    void aScoreIsKept() {
        assertThat(game.read(Samples.text("imports/browser-state.json")).score())
                .isEqualTo(9876);
        assertThat(game.read("Best score: 20,000  Score: 9,876\n2 0 4\n0 0 0\n0 16 1024")
                        .score())
                .isEqualTo(9876);
        qt().withFixedSeed(5).withExamples(100).forAll(Samples.boards()).checkAssert(board -> {
            assertThat(game.read(board.encode())).isEqualTo(board);
            board.moves()
                    .forEach(move ->
                            assertThat(game.read(board.play(move).encode())).isEqualTo(board.play(move)));
        });
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                arguments(" \n", "the text is empty"),
                arguments("Dear class,\nsee you on Monday", "no board here"),
                arguments(";;\n;2;\n;;4\n;;", "which blank rows"),
                arguments("2 0 4\n0 O 0\n0 0 2", "\"O\", in row 2, is not a tile"),
                arguments("2 0 4\n0 -2 0\n0 0 2", "\"-2\", in row 2, is not a tile"),
                arguments("#N/A;;4\n;2;\n;;4", "\"#N/A\", in row 1, is not a tile"),
                arguments("2 0 4\n0 0 0\n0 two 2", "\"two\", in row 3, is not a tile"),
                arguments("2 0 4 0\n0 0 0 0\n0 0 2 0", "3 rows of 4 cells"),
                arguments("[[2, 0, 4], [0, 0, 0], [0, 0, 2], [0, 0", "ends early"),
                arguments("{\"grid\": [[2, 0, 4] [0]]}", "not valid at line 1"),
                arguments("{\"name\": \"x\"}", "no board in it"),
                arguments("{\"grid\": [[2,0,4],[0,0,0],[0,0,2]], \"score\": -4}", "The score must be"),
                arguments("{\"cells\": [[{\"x\":1,\"y\":2,\"value\":2},0,0],[0,0,0],[0,0,0]]}", "do not agree"),
                arguments("2 ".repeat(BoardReader.MAX_LENGTH), "too long"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("refusals")
    void isRefused(String text, String cause) {
        assertThatThrownBy(() -> game.read(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void damagedTextGivesABoardOrAMessage() {
        List<String> texts = Stream.concat(
                        forms().stream(), sampleFiles().map(file -> Samples.text("imports/" + file.get()[0])))
                .toList();
        String noise = "0124,;|/ \t\n[]{}()\"':.-=x\\";
        SplittableRandom random = new SplittableRandom(6);
        for (int i = 0; i < 3000; i++) {
            StringBuilder text = new StringBuilder(texts.get(random.nextInt(texts.size())));
            for (int edits = random.nextInt(1, 5); edits > 0; edits--) {
                int at = random.nextInt(text.length() + 1);
                String put = random.nextBoolean() ? "" : "" + noise.charAt(random.nextInt(noise.length()));
                text.replace(at, at + random.nextInt(random.nextInt(8) == 0 ? 100 : 3), put);
            }
            try {
                Board board = game.read(text.toString());
                assertThat(game.parse(board.encode())).isEqualTo(board);
            } catch (BadInputException refused) {
                assertThat(refused.getMessage()).as("%s", text).endsWith(".").doesNotContain("\n");
            }
        }
    }
}
