package plyground.tictactoe;

import static plyground.tictactoe.Square.A1;
import static plyground.tictactoe.Square.A2;
import static plyground.tictactoe.Square.A3;
import static plyground.tictactoe.Square.B1;
import static plyground.tictactoe.Square.B2;
import static plyground.tictactoe.Square.B3;
import static plyground.tictactoe.Square.C1;
import static plyground.tictactoe.Square.C2;
import static plyground.tictactoe.Square.C3;

import java.util.List;

/** Three squares that win the game. */
public record Line(Square first, Square middle, Square last) {
    /** The rows, the columns and the diagonals. */
    public static final List<Line> ALL = List.of(
            new Line(A1, B1, C1),
            new Line(A2, B2, C2),
            new Line(A3, B3, C3),
            new Line(A1, A2, A3),
            new Line(B1, B2, B3),
            new Line(C1, C2, C3),
            new Line(A1, B2, C3),
            new Line(C1, B2, A3));

    /** The three squares, in order. */
    public List<Square> squares() {
        return List.of(first, middle, last);
    }
}
