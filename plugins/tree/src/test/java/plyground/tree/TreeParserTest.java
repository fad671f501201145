package plyground.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import plyground.api.BadInputException;

class TreeParserTest {
    private final TreeGame game = new TreeGame();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "max(min(3,-12),chance(0.5:2,0.5:4))",
                "MAX( Min(3; −12); CHANCE(1/2: 2; 50%: 4) )",
                "max(min(+3 -12.0) chance(2 4))",
                "\uFEFFExercise 2 (week 3)\r\n\r\nmax(\r\n  min(3, -12),\r\n  chance(.5 : 2, 50 % : 4),\r\n)\r\n",
                "max\n(\n\tmin[3\n-12]\n\tchance{2,\u00a04}\n)",
                "[[3, -12], chance(2, 4)]"
            })
    void readsATreeAsPeopleTypeIt(String text) {
        assertThat(game.read(text).position()).isEqualTo("max(min(3, -12), chance(0.5: 2, 0.5: 4))");
    }

    @Test
    void thirdsStayExactAndAnotherRootGoesUnderMax() {
        assertThat(game.read("chance(1, 2, 3)").position()).isEqualTo("max(chance(1/3: 1, 1/3: 2, 1/3: 3))");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            max(1, 2                         | ends too soon: expected ")"
            max(1, 2))                       | Expected the end of the tree
            max(1, 2]                        | Expected ")" at "]"
            max()                            | Expected max(…), min(…), chance(…) or a number
            max(1, mim(2, 3))                | at "mim(2, 3))"
            max(1,000, 2)                    | at "000, 2)"
            max(1e3)                         | at "1e3)"
            max(1.2.3)                       | at "1.2.3)"
            max(1,5; 2,5)                    | decimal comma
            max(100000)                      | from -99999 to 99999
            max(0.5: 1, 0.5: 2)              | only chance(…) takes probabilities
            chance(0.33: 1, 0.33: 2, 0.33: 3) | unlike 0.33 + 0.33 + 0.33. A third is written 1/3
            chance(0.5: 1, 2)                | every branch
            chance(1/0: 1)                   | above 0 and at most 1
            chance(0: 1, 1: 2)               | above 0 and at most 1
            max(1, 2) after b1               | one of the tree's branches
            """)
    void saysWhatIsWrong(String text, String cause) {
        assertRefused(text, cause);
    }

    @Test
    void aMistypedFirstLineIsNoTitle() {
        assertRefused("mx(\n min(1, 2)\n)", "at \"mx(");
    }

    @Test
    void refusesTreesPastTheLimits() {
        assertThat(game.read("max(" + "1,".repeat(1_999) + ")").moves()).hasSize(1_999);
        assertRefused("max(" + "1,".repeat(2_000) + ")", "up to 2000 nodes");
        assertRefused("max(".repeat(12) + "1" + ")".repeat(12), "up to 11 levels");
        assertRefused("(".repeat(100_000), "up to 11 levels");
    }

    private void assertRefused(String text, String cause) {
        assertThatThrownBy(() -> game.read(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }
}
