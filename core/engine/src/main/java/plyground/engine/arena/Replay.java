package plyground.engine.arena;

import java.util.List;
import java.util.stream.IntStream;
import plyground.api.BadInputException;
import plyground.engine.play.Referee;
import plyground.engine.plugins.Catalog;
import plyground.engine.record.GameRecord;
import plyground.engine.record.Seat;
import plyground.engine.record.Turn;

/**
 * A game of a run as a record, rebuilt from its moves with no help from its strategies.
 *
 * @param at where to open it: where it parts from its twin, or where a fault ended it, or else at the start
 * @param seats who played; none if one of them is no longer installed
 * @param note what to know about that place
 */
public record Replay(GameRecord record, Turn at, List<Seat> seats, String note) {
    /** If the game has a {@link Schedule#twinOf twin}, that is a side line from the first move where they differ. */
    public static Replay of(Catalog catalog, Journal journal, int game) {
        Results results = journal.results();
        if (!results.isFinished(game)) {
            throw new BadInputException("The results have no game " + (game + 1L) + ".");
        }
        Plan plan = results.plan();
        Fixture fixture = results.schedule().fixture(game);
        GameRecord record = GameRecord.start(catalog.variant(plan.game()), new Referee(fixture.seed()));
        Entry entry = journal.entry(game);
        Turn end = entry.moves().replay(record);
        List<Seat> seats = seats(catalog, record, plan, fixture);
        if (entry.fault() != null) {
            return new Replay(record, end, seats, entry.fault().message());
        }
        int twin = results.schedule().twinOf(game).orElse(-1);
        if (!results.isFinished(twin)) {
            return new Replay(record, record.root(), seats, "");
        }
        Turn twinEnd = journal.entry(twin).moves().replay(record);
        Turn fork = record.root();
        while (fork.children().size() == 1 && fork != twinEnd) {
            fork = fork.children().get(0);
        }
        if (fork == end) {
            return new Replay(record, record.root(), seats, "Both strategies made the same moves.");
        }
        return new Replay(
                record,
                fork,
                seats,
                describe(fork, plan, fixture, results.schedule().fixture(twin)));
    }

    private static String describe(Turn fork, Plan plan, Fixture own, Fixture twin) {
        int player = fork.state().player();
        List<Turn> next = fork.children();
        return "The first difference: " + plan.name(plan.entrantOf(player, own)) + " plays "
                + next.get(0).move()
                + ", and " + plan.name(plan.entrantOf(player, twin))
                + (next.size() > 1 ? " plays " + next.get(1).move() + " in the side line." : " fails.");
    }

    private static List<Seat> seats(Catalog catalog, GameRecord record, Plan plan, Fixture fixture) {
        try {
            return IntStream.range(0, record.root().state().players())
                    .mapToObj(player -> catalog.lineup(record.game(), plan.strategyOf(player, fixture)))
                    .map(lineup -> new Seat(lineup.spec(), false))
                    .toList();
        } catch (BadInputException gone) {
            return List.of();
        }
    }
}
