/** Tic-tac-toe: the smallest complete game, written to be read and copied. */
@NullMarked
package plyground.tictactoe;

import org.jspecify.annotations.NullMarked;
