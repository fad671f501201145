package plyground.tictactoe;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import plyground.api.Cell;
import plyground.api.Heuristic;
import plyground.api.Measure;
import plyground.api.Term;

/** Counts the lines that a player can still complete, less those that the opponent can. */
public final class OpenLines implements Heuristic<Grid> {
    @Override
    public String id() {
        return "open-lines";
    }

    @Override
    public String name() {
        return "Open lines";
    }

    @Override
    public String description() {
        return "Lines that you can still complete, less those that your opponent can.";
    }

    @Override
    public List<Term<Grid>> terms() {
        return List.of(new Term<>("pairs", 3, new Lead(2)), new Term<>("singles", 1, new Lead(1)));
    }

    /** A win is then worth 100, which no sum of the terms comes near. */
    @Override
    public double loss() {
        return -100;
    }

    /** A player's lead in lines that hold this many marks of one kind and nothing else. */
    private record Lead(int marks) implements Measure<Grid> {
        @Override
        public double of(Grid grid, int player) {
            int lead = 0;
            for (Line line : Line.ALL) {
                lead += owner(grid, line);
            }
            return player == 0 ? lead : -lead;
        }

        @Override
        public Set<Cell> cells(Grid grid, int player) {
            return Line.ALL.stream()
                    .filter(line -> owner(grid, line) != 0)
                    .flatMap(line -> line.squares().stream())
                    .filter(square -> grid.at(square) != Grid.FREE)
                    .map(Square::cell)
                    .collect(Collectors.toSet());
        }

        /** 1 if the line counts for X, -1 if for O, and otherwise 0. */
        private int owner(Grid grid, Line line) {
            int crosses = count(grid, line, 'X');
            int noughts = count(grid, line, 'O');
            return crosses + noughts == marks && crosses * noughts == 0 ? Integer.signum(crosses - noughts) : 0;
        }

        private static int count(Grid grid, Line line, char mark) {
            return (grid.at(line.first()) == mark ? 1 : 0)
                    + (grid.at(line.middle()) == mark ? 1 : 0)
                    + (grid.at(line.last()) == mark ? 1 : 0);
        }
    }
}
