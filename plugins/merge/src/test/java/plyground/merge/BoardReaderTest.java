package plyground.merge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import plyground.api.BadInputException;

class BoardReaderTest {
    private final NumberMerge game = new NumberMerge();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0,0,0,0,0/0,2,0,0,0/0,0,0,0,0/1,0,0,0,0/0,0,0,0,6 NEXT=2\n",
                "\uFEFFLecture 3, board 1/2\r\n\r\n. . . . .\r\n. 2 . . .\r\n\r\n. . . . .\r\n1 . . . .\r\n. . . . 6\r\nNext: 2",
                "next item 2\n-----\n-2---\n-----\n1----\n----6",
                "[[0, 0, 0, 0, 0], [0, 2, 0, 0, 0], [0, 0, 0, 0, 0], [1, 0, 0, 0, 0], [0, 0, 0, 0, 6]], next = 2",
                "[[0 0 0 0 0]\n [0 2 0 0 0]\n [0 0 0 0 0]\n [1 0 0 0 0]\n [0 0 0 0 6]]\nnext=2",
                "Board\t\t\t\t\n0. 0. 0. 0. 0.\n0. 2.0 0. 0. 0.\n0. 0. 0. 0. 0.\n1. 0. 0. 0. 0.\n0. 0. 0. 0. 6.\nnext=2",
                "[0,0,0,0,0; 0,2,0,0,0; 0,0,0,0,0; 1,0,0,0,0; 0,0,0,0,6] next=2",
                "A;B;C;D;E\n;;;;\n;\"2\";;;\n;;;;\n1;;;;\n;;;;6\nnext;2;;;\n",
                "\t\t\t\t\n\t2\t\t\t\n\t\t\t\t\n1\t\t\t\t\n\t\t\t\t6\nnext\t2\t\t\t",
                ",,,,\n0,0,0,0,0,\n0,2,0,0,0,\n0,0,0,0,0,\n1,0,0,0,0,\n0,0,0,0,6,\n,,,,\nnext,2",
                "+-+-+-+-+-+\n| | | | | |\n| |2| | | |\n| | | | | |\n|1| | | | |\n| | | | |6|\n+-+-+-+-+-+\nnext=2"
            })
    void readsABoardAsPeopleHaveIt(String text) {
        assertThat(game.read(text).encode()).isEqualTo("0,0,0,0,0/0,2,0,0,0/0,0,0,0,0/1,0,0,0,0/0,0,0,0,6 next=2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            00000/00000/00000/00000 next=1                 | has 5 rows, but this has 4
            00000/0,0,0,0/00000/00000/00000 next=1         | Row 2 needs 5 cells, but it has 4
            00000/07000/00000/00000/00000 next=1           | B2 must hold a level from 1 to 6
            NaN,0,0,0,0/00000/00000/00000/00000 next=1     | A1 must hold a level from 1 to 6
            00000/00000/00000/00000/00000                  | The next item is missing
            00000/00000/00000/00000/00000 next=4           | must be 1, 2 or 3, not "4"
            00000/00000/00000/00000/00000 next=x           | must be 1, 2 or 3, not "x"
            00000/00000/00000/00000/00000 next=1 next=2    | given twice
            00000/00000/00000/00000/00000 next=1 score=-5  | The score must be a whole number
            """)
    void saysWhatIsWrong(String text, String cause) {
        assertThatThrownBy(() -> game.read(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }
}
