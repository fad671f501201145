package plyground.engine.grade;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import plyground.api.Move;
import plyground.api.State;
import plyground.engine.play.Referee;
import plyground.engine.plugins.Variant;
import plyground.engine.record.GameRecord;
import plyground.engine.record.Turn;

/** Draws positions that offer a choice from seeded games of random moves, with many from where a game is lost. */
final class RandomPositions {
    private static final int MAX_MOVES = 2_000;
    private static final int FROM_THE_END = 2;
    private static final int FROM_THE_REST = 3;

    private RandomPositions() {}

    /** As many different positions as asked for, or as a small game yields. */
    static List<State> draw(Variant variant, long seed, int count) {
        Set<State> drawn = new LinkedHashSet<>();
        for (int game = 0; game < count && drawn.size() < count; game++) {
            Referee referee = new Referee(seed + game);
            Random random = new Random(referee.strategySeed(0));
            List<State> choices = choicesIn(GameRecord.start(variant, referee), random);
            Collections.reverse(choices);
            Collections.shuffle(choices.subList(Math.min(FROM_THE_END, choices.size()), choices.size()), random);
            choices.stream().limit(FROM_THE_END + FROM_THE_REST).forEach(drawn::add);
        }
        return drawn.stream().limit(count).toList();
    }

    private static List<State> choicesIn(GameRecord record, Random random) {
        List<State> choices = new ArrayList<>();
        Turn turn = record.root();
        while (!turn.state().isOver() && turn.number() < MAX_MOVES) {
            List<Move> moves = turn.state().moves();
            if (moves.size() > 1) {
                choices.add(turn.state());
            }
            turn = turn.after(moves.get(random.nextInt(moves.size())), record.referee(), null);
        }
        return choices;
    }
}
