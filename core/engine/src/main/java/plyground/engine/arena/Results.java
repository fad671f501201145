package plyground.engine.arena;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import plyground.api.Milestone;
import plyground.api.Result;
import plyground.engine.play.Effort;
import plyground.engine.play.Fault;

/**
 * What is kept in memory of a run's games: 25 bytes each. The rest stays in the {@link Journal}. One thread adds games;
 * another may read those that it has been told are finished.
 */
public final class Results {
    private static final int RESULT_BITS = 2;
    private static final List<Result> RESULTS = List.of(Result.values());

    private final Header header;
    private final Schedule schedule;
    private final long[] places;
    private final long[] scores;
    private final int[] lengths;
    private final @Nullable Milestone[] milestones;
    private final byte[] endings;
    private final Map<Milestone, Milestone> knownMilestones = new HashMap<>();
    private final Effort[] efforts;
    private int finished;

    Results(Header header) {
        this.header = header;
        schedule = header.plan().schedule();
        int games = (int) header.shard().among(schedule.fields()).count() * schedule.roundSize();
        places = new long[games];
        scores = new long[games];
        lengths = new int[games];
        milestones = new Milestone[games];
        endings = new byte[games];
        efforts = new Effort[header.plan().entrants().size()];
        Arrays.fill(efforts, Effort.NONE);
    }

    /** Takes a game in, unless it is known already or is not of this run. */
    void add(Entry entry, long place) {
        int game = entry.game();
        if (game < 0 || game >= schedule.total()) {
            return;
        }
        Fixture fixture = schedule.fixture(game);
        if (!header.shard().owns(fixture.field()) || isFinished(game)) {
            return;
        }
        int slot = slotOf(game);
        Milestone milestone = entry.milestone();
        Fault fault = entry.fault();
        int blame = fault == null ? 0 : fault.seat() == Fault.RULES ? 3 : 1 << (fault.seat() & 1);
        places[slot] = place;
        scores[slot] = entry.score();
        lengths[slot] = entry.moves().count();
        milestones[slot] = milestone == null ? null : knownMilestones.computeIfAbsent(milestone, same -> same);
        endings[slot] = (byte) (blame << RESULT_BITS | RESULTS.indexOf(entry.result()));
        efforts[fixture.home()] = efforts[fixture.home()].plus(entry.home());
        efforts[fixture.away()] = efforts[fixture.away()].plus(entry.away());
        finished++;
    }

    public Header header() {
        return header;
    }

    public Plan plan() {
        return header.plan();
    }

    public Schedule schedule() {
        return schedule;
    }

    /** How many games this shard has. */
    public int size() {
        return places.length;
    }

    public int finished() {
        return finished;
    }

    public boolean isComplete() {
        return finished == size();
    }

    public boolean isFinished(int game) {
        return game >= 0
                && game < schedule.total()
                && header.shard().owns(game / schedule.roundSize())
                && places[slotOf(game)] != 0;
    }

    /** The finished games, in order. */
    public IntStream games() {
        return IntStream.range(0, size()).filter(slot -> places[slot] != 0).map(this::gameAt);
    }

    /** The fields up to the first unfinished game. Later ones would favour short games, which finish first. */
    public int[] wholeFields() {
        int slot = 0;
        while (slot < size() && places[slot] != 0) {
            slot++;
        }
        return header.shard()
                .among(schedule.fields())
                .limit(slot / schedule.roundSize())
                .toArray();
    }

    public long score(int game) {
        return scores[slotOf(game)];
    }

    public int moves(int game) {
        return lengths[slotOf(game)];
    }

    public Optional<Milestone> milestone(int game) {
        return Optional.ofNullable(milestones[slotOf(game)]);
    }

    /** How a game ended for its home entrant. */
    public Result result(int game) {
        return RESULTS.get(endings[slotOf(game)] & ((1 << RESULT_BITS) - 1));
    }

    /** For its home entrant, 1 if a duel was won, 0 if it was drawn and -1 if it was lost. */
    public int lead(int game) {
        return switch (result(game)) {
            case WON -> 1;
            case DRAWN -> 0;
            case LOST -> -1;
        };
    }

    /** Whether a fault of {@link Entry#HOME} or {@link Entry#AWAY} ended a game. One of the rules counts for both. */
    public boolean isFaultOf(int game, int camp) {
        return (endings[slotOf(game)] >> (RESULT_BITS + camp) & 1) != 0;
    }

    public boolean hasFault(int game) {
        return isFaultOf(game, Entry.HOME) || isFaultOf(game, Entry.AWAY);
    }

    Effort effort(int entrant) {
        return efforts[entrant];
    }

    long placeOf(int game) {
        return places[slotOf(game)];
    }

    /** The number in the whole run of this shard's n-th game. */
    int gameAt(int slot) {
        int round = schedule.roundSize();
        return (slot / round * header.shard().count() + header.shard().number() - 1) * round + slot % round;
    }

    private int slotOf(int game) {
        int round = schedule.roundSize();
        return game / round / header.shard().count() * round + game % round;
    }
}
