package plyground.game2048.heuristic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import plyground.api.Cell;
import plyground.api.Evaluator;
import plyground.api.Measure;
import plyground.game2048.Board;

class MeasuresTest {
    private static final Board BOARD = Board.parse("8,2,4/0,2,0/4,0,4");

    @Test
    void eachMeasureHasItsValueAndTheCellsThatCauseIt() {
        check(Measures.EMPTY, BOARD, 3, "A2 B3 C2");
        check(Measures.SMOOTHNESS, BOARD, -3, "A1 B1 C1");
        check(Measures.MERGES, BOARD, 6, "A3 B1 B2 C1 C3");
        check(Measures.CORNER, BOARD, 1, "A1");
        check(Measures.LARGEST, BOARD, 8, "A1");
        check(Measures.MASS, BOARD, -(Math.pow(3, 3.5) + 3 * Math.pow(2, 3.5) + 2), "A1 A3 B1 B2 C1 C3");
    }

    @Test
    void disorderIsCausedByThePairsThatGoAgainstTheirLine() {
        Board board = Board.parse("16,4,8/4,4,4/2,2,2");
        check(Measures.MONOTONICITY, board, -1, "B1 C1");
        check(Measures.STEEP_MONOTONICITY, board, -(81 - 16), "B1 C1");
    }

    @Test
    void theCornerTermPointsAtTheTileInTheCornerOrElseAtTheStrayOnes() {
        check(Measures.CORNER, Board.parse("0,8,0/0,8,0/2,0,0"), 0, "B1 B2");
        check(Measures.CORNER, Board.parse("0,8,0/0,0,0/2,0,8"), 1, "C3");
        check(Measures.CORNER, Board.parse("0,0,0/0,0,0/0,0,0"), 0, "");
    }

    @Test
    void tilesBeyond32768CountInFull() {
        Board board = Board.parse("131072,65536,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
        assertThat(Evaluator.of(new Classic()).evaluate(board, 0)).isEqualTo(2.5 * 14 - 1 + 10 + 131072);
        assertThat(Evaluator.of(new Spacious()).evaluate(board, 0)).isCloseTo(11.7 * 14 + 131072, within(1e-9));
    }

    private static void check(Measure<Board> measure, Board board, double value, String cells) {
        assertThat(measure.of(board, 0)).isCloseTo(value, within(1e-9));
        assertThat(measure.cells(board, 0).stream().map(Cell::name).sorted().collect(Collectors.joining(" ")))
                .isEqualTo(cells);
    }
}
