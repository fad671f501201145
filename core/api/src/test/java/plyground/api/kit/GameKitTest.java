package plyground.api.kit;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import plyground.api.Heuristic;
import plyground.api.State;
import plyground.api.Term;
import plyground.api.kit.FlawedGame.Flaw;

class GameKitTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 2010})
    void aSoundGamePasses(int moves) {
        GameKit<State> kit =
                GameKit.of(new FlawedGame(Flaw.NONE, moves)).games(2).alsoFrom("5 1");
        assertThatCode(kit::check).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SHORT_PROBABILITIES | 2  | probabilities must add up to 1, not 0.875
            LOSSY_ENCODING      | 1  | parse(encode()) must give an equal state
            PLAY_MUTATES        | 0  | states must be immutable
            PLAY_ROLLS_DICE     | 0  | chance belongs in outcomes()
            MODIFIABLE_MOVES    | 0  | moves() must return an unmodifiable list
            SHIFTING_ORDER      | 0  | in a fixed order
            TWIN_NOTATIONS      | 0  | comes twice
            MOVES_AT_CHANCE     | 2  | moves() at a chance node must throw WrongCallException
            ANY_MOVE_GOES       | 0  | a move from another game must throw WrongCallException
            WRONG_FIND_MOVE     | 0  | findMove("p2") must agree with moves()
            WRONG_FIND_OUTCOME  | 2  | findOutcome("heads") must agree with outcomes()
            WRONG_OUTCOME_AT    | 2  | which puts heads there
            LEAKY_VIEW          | 0  | view() must hide
            ENDLESS             | 50 | games must end
            BOTH_WIN            | 9  | must not let two sides win
            UNDECLARED_CHANCE   | 2  | must have Trait.CHANCE
            ILLEGAL_CONTROL     | 0  | a Play control must be a legal move, unlike "p0"
            BAD_EDIT            | 0  | "zero" of an Edit control must parse
            PARSE_CRASHES       | 0  | or throw BadInputException, but it threw java.lang.NumberFormatException
            """)
    void aFlawIsNamedWithItsPosition(Flaw flaw, int step, String rule) {
        assertThatThrownBy(GameKit.of(new FlawedGame(flaw, 2)).longestGame(50)::check)
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith("In \"" + step + " ")
                .hasMessageContaining(rule);
    }

    @Test
    void aHeuristicThatIsNotFiniteIsCaught() {
        Heuristic<State> broken = () -> List.of(Term.of("log", 1, state -> Math.log((double) state.score())));
        assertThatThrownBy(GameKit.of(new FlawedGame(Flaw.NONE, 2)).heuristic(broken)::check)
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("a heuristic must value every position");
    }
}
