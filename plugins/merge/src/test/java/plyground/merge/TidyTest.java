package plyground.merge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import plyground.api.Cell;
import plyground.api.Evaluator;
import plyground.api.Move;
import plyground.api.Settings;
import plyground.api.State;

class TidyTest {
    private final NumberMerge game = new NumberMerge();
    private final Evaluator evaluator = Evaluator.of(new Tidy());

    @ParameterizedTest
    @CsvSource({
        "score, 7, ''",
        "steps, -1, B1 B2",
        "sixes, -6, A1 A2 C1",
        "fives, -3, C2",
        "exposed, -4, C2 E5",
        "reach, 9, B2 B4 D4",
        "buried, -1, B1",
        "doubles, 1, C4"
    })
    void eachTermMeasuresAndMarksWhatItSays(String name, int measure, String cells) {
        MergeBoard board = game.parse("61600/62500/00000/03030/00004 next=1 score=7");
        var term = evaluator.terms().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        assertThat(term.measure().of(board, 0)).isEqualTo(measure);
        assertThat(evaluator.cells(name, board, 0).stream()
                        .map(Cell::name)
                        .sorted()
                        .collect(Collectors.joining(" ")))
                .isEqualTo(cells);
    }

    @Test
    void expectimaxAtTheSuggestedDepthAveragesOver140() {
        assertThat(IntStream.range(0, 10).mapToLong(this::scoreOfGame).average().orElseThrow())
                .isGreaterThan(140);
    }

    private long scoreOfGame(int seed) {
        SplittableRandom dice = new SplittableRandom(seed);
        State state = game.start(Settings.DEFAULTS, dice);
        while (!state.isOver()) {
            state = state.isChance() ? state.outcomeAt(dice.nextDouble()).state() : state.play(best(state));
        }
        return state.score();
    }

    private Move best(State state) {
        var values = state.moves().stream()
                .collect(Collectors.toMap(move -> move, move -> value(state.play(move), game.suggestedDepth() - 1)));
        return Collections.max(state.moves(), Comparator.comparing(values::get));
    }

    private double value(State state, int depth) {
        if (depth == 0 || state.isOver()) {
            return evaluator.evaluate(state, 0);
        }
        if (state.isChance()) {
            return state.outcomes().stream()
                    .mapToDouble(outcome -> outcome.probability() * value(outcome.state(), depth))
                    .sum();
        }
        return state.moves().stream()
                .mapToDouble(move -> value(state.play(move), depth - 1))
                .max()
                .orElseThrow();
    }
}
