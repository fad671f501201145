package plyground.engine.grade;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import plyground.api.BadInputException;
import plyground.api.Numbers;
import plyground.api.Result;
import plyground.api.State;
import plyground.api.Trait;
import plyground.engine.play.Fault;
import plyground.engine.play.Match;
import plyground.engine.play.Played;
import plyground.engine.play.Referee;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Variant;

/** Plays seeded games, alone or against an opponent with the sides taken in turn. */
record ScoreTrial(Goal.Score goal) implements Trial {
    private record Game(long seed, int seat, Played played, double measure) {}

    static ScoreTrial prepare(Goal.Score goal, Catalog catalog, Variant variant) {
        boolean duel = variant.game().traits().contains(Trait.OPPONENT);
        if (duel != goal.opponent().isPresent()) {
            throw new BadInputException(variant.game().name()
                    + (duel ? " needs an opponent. Add a line: opponent = ..." : " has no opponent."));
        }
        goal.opponent().ifPresent(opponent -> catalog.lineup(variant.game(), opponent));
        return new ScoreTrial(goal);
    }

    @Override
    public Ruling run(Sitting sitting) {
        List<Game> games = new ArrayList<>();
        for (int number = 0; number < goal.games(); number++) {
            Game game = play(number, sitting);
            Fault fault = game.played.fault();
            if (fault != null && isTheirs(fault.seat(), game.seat, game.played.end())) {
                return new Ruling(
                        0,
                        Trouble.of(fault.message()).words,
                        fault.message(),
                        null,
                        List.of(),
                        replay("Game " + (number + 1) + ", up to the position in which it failed", game));
            }
            if (fault != null) {
                // Neither a win nor a loss would be the student's own.
                return Ruling.ungraded(
                        "Game " + (number + 1) + " broke off, through no fault of yours. " + fault.message());
            }
            games.add(game);
        }
        return judge(games, sitting.test().points());
    }

    private Game play(int number, Sitting sitting) {
        Variant variant = sitting.variant();
        long seed = goal.seed() + number;
        State start = new Referee(seed).start(variant);
        int seat = number % start.players();
        Played played = Match.playUpTo(
                goal.moves().orElse(Integer.MAX_VALUE),
                variant,
                seed,
                player -> isTheirs(player, seat, start)
                        ? sitting.hire()
                        : sitting.hireOpponent(goal.opponent().orElseThrow()),
                sitting.cancelled());
        return new Game(seed, seat, played, goal.opponent().isEmpty() ? (double) played.score() : won(played, seat));
    }

    private static boolean isTheirs(int player, int seat, State state) {
        return player != Fault.RULES && state.sideOf(player) == state.sideOf(seat);
    }

    private static double won(Played played, int seat) {
        return switch (played.end().isOver() ? played.result(seat) : Result.DRAWN) {
            case WON -> 100;
            case DRAWN -> 50;
            case LOST -> 0;
        };
    }

    private Ruling judge(List<Game> games, double points) {
        double mean = games.stream().mapToDouble(Game::measure).sum() / games.size();
        List<Double> levels = goal.thresholds();
        int reached = (int) levels.stream().filter(level -> mean >= level).count();
        String result = (goal.opponent().isEmpty() ? "Its mean score was " : "It won ") + goal.show(mean);
        if (reached == levels.size()) {
            return new Ruling(points, "", result + ".", mean, List.of(), null);
        }
        Game worst =
                games.stream().min(Comparator.comparingDouble(Game::measure)).orElseThrow();
        String how = goal.opponent().isEmpty()
                ? "which scored " + Numbers.value(worst.measure)
                : "as player " + (worst.seat + 1);
        return new Ruling(
                Points.share(points, reached, levels.size()),
                "Did not play well enough",
                result + ", short of " + goal.show(levels.get(reached)) + ".",
                mean,
                List.of(),
                replay("Its worst game, " + how, worst));
    }

    private static Replay replay(String caption, Game game) {
        return new Replay(caption, game.seed, game.played.moves());
    }
}
