package plyground.engine.grade;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import plyground.api.BadInputException;
import plyground.api.Move;
import plyground.api.State;
import plyground.engine.grade.Goal.Puzzle;
import plyground.engine.plugins.Agent;
import plyground.engine.plugins.PluginFault;
import plyground.engine.plugins.Variant;

/** Asks for a move in each of the teacher's positions. */
record PositionsTrial(List<Puzzle> puzzles) implements Trial {
    private static final int MOST_SHOWN = 20;

    static PositionsTrial prepare(Goal.Positions goal, Variant variant) {
        List<Puzzle> puzzles = new ArrayList<>();
        for (Puzzle typed : goal.puzzles()) {
            try {
                puzzles.add(checked(typed, variant.game().read(typed.position())));
            } catch (BadInputException refused) {
                throw new BadInputException("Position " + (puzzles.size() + 1) + ": " + refused.getMessage(), refused);
            }
        }
        return new PositionsTrial(puzzles);
    }

    private static Puzzle checked(Puzzle typed, State state) {
        if (state.kind() != State.Kind.DECISION) {
            throw new BadInputException("Nobody has a move to make there.");
        }
        List<String> moves = typed.moves().stream()
                .map(move -> state.findMove(move).orElseThrow(() -> illegal(move, state)))
                .map(Move::notation)
                .toList();
        return new Puzzle(state.encode(), moves);
    }

    private static BadInputException illegal(String move, State state) {
        String legal = state.moves().stream().limit(20).map(Move::notation).collect(Collectors.joining(", "));
        return new BadInputException("\"" + move + "\" is not legal there. The moves include " + legal + ".");
    }

    @Override
    public Ruling run(Sitting sitting) {
        return run(sitting, puzzles.size());
    }

    /** Stops once it has gone wrong {@code patience} times. */
    Ruling run(Sitting sitting, int patience) {
        List<Misplay> misplays = new ArrayList<>();
        int solved = 0;
        String mistake = "Chose a wrong move";
        try (Agent agent = sitting.hire()) {
            for (Puzzle puzzle : puzzles) {
                if (misplays.size() == patience) {
                    break;
                }
                try {
                    String played = agent.decide(sitting.parse(puzzle.position()), sitting.request())
                            .move()
                            .notation();
                    if (puzzle.moves().contains(played)) {
                        solved++;
                    } else {
                        misplays.add(new Misplay(puzzle.position(), played, puzzle.moves(), "", List.of()));
                    }
                } catch (PluginFault fault) {
                    String message = String.valueOf(fault.getMessage());
                    misplays.add(new Misplay(puzzle.position(), "", puzzle.moves(), message, List.of()));
                    mistake = Trouble.of(message).words;
                    if (Trouble.of(message).isCostly()) {
                        break;
                    }
                }
            }
        }
        int untried = puzzles.size() - solved - misplays.size();
        return new Ruling(
                Points.share(sitting.test().points(), solved, puzzles.size()),
                misplays.isEmpty() ? "" : mistake,
                "Right in " + solved + " of " + puzzles.size() + " positions."
                        + (untried > 0 ? " The last " + untried + " were not tried." : ""),
                null,
                misplays.stream().limit(MOST_SHOWN).toList(),
                null);
    }
}
