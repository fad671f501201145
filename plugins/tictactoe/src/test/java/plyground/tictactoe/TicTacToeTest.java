package plyground.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import plyground.api.BadInputException;
import plyground.api.Cell;
import plyground.api.Evaluator;
import plyground.api.Move;
import plyground.api.Result;
import plyground.api.kit.GameKit;
import plyground.api.scene.Action;
import plyground.api.scene.Scene;

class TicTacToeTest {
    private final TicTacToe game = new TicTacToe();

    @Test
    void passesTheKit() {
        GameKit.of(new TicTacToe()).heuristic(new OpenLines()).check();
    }

    @Test
    void theWholeTreeHasTheKnownSize() {
        assertThat(nodesBelow(Grid.EMPTY)).isEqualTo(549_945);
    }

    @Test
    void threeInALineWinAndAFullGridDraws() {
        Grid won = game.parse("XX./OO./...").play(Square.C1);
        assertThat(won.isOver()).isTrue();
        assertThat(won.result(0)).isEqualTo(Result.WON);
        assertThat(won.result(1)).isEqualTo(Result.LOST);
        assertThat(game.parse("XOX/XOO/OXX").result(0)).isEqualTo(Result.DRAWN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "X.O/.X./... O",
                "x.o/.x./...",
                "Exercise 2\r\nX - O\r\n- X -\r\n\r\n- - -\r\n",
                "X|_|O\n_|X|_\n_|_|_"
            })
    void readsAGridAsPeopleTypeIt(String text) {
        assertThat(game.read(text).position()).isEqualTo("X.O/.X./... O");
    }

    @Test
    void refusesWhatIsNotAGrid() {
        assertThatThrownBy(() -> game.read("X.O/.X."))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("nine marks");
        assertThatThrownBy(() -> game.read("XXX/OOO/..."))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("both");
    }

    @Test
    void theHeuristicCountsOpenLinesFromEitherSide() {
        Evaluator evaluator = Evaluator.of(new OpenLines());
        Grid grid = game.parse("X.O/.X./...");
        // X has the pair A1-B2 and three singles; O has one single.
        assertThat(evaluator.evaluate(grid, 0)).isEqualTo(3 + 3 - 1);
        assertThat(evaluator.evaluate(grid, 1)).isEqualTo(-5);
        assertThat(evaluator.cells("pairs", grid, 0)).isEqualTo(Set.of(new Cell(0, 0), new Cell(1, 1)));
    }

    @Test
    void theEditorPassesOverASecondWinner() {
        Scene editor = game.picture().editor(game.parse("XX./OOO/... X"), "").orElseThrow();
        assertThat(editor.controls().get(Square.C1.index()).action()).isEqualTo(new Action.Edit("XXO/OOO/... X", ""));
    }

    private static int nodesBelow(Grid grid) {
        int nodes = 0;
        for (Move move : grid.moves()) {
            nodes += 1 + nodesBelow(grid.play(move));
        }
        return nodes;
    }
}
