package plyground.engine.arena;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Who plays whom, where. In a duel each of a pair takes the first side against the other in all remaining seats; with
 * more than two sides, each takes every side in turn. A strategy that is alone in a duel plays itself.
 */
public final class Schedule {
    private final List<Fixture> round = new ArrayList<>();
    private final int gamesAField;
    private final int fields;
    private final long seed;

    Schedule(List<Integer> sides, int entrants, int games, long seed) {
        List<Integer> leaders = sides.stream().distinct().map(sides::indexOf).toList();
        if (leaders.size() <= 1 || entrants == 1) {
            IntStream.range(0, entrants).forEach(entrant -> round.add(new Fixture(0, seed, entrant, entrant, 0)));
            gamesAField = 1;
        } else {
            List<Integer> seats = leaders.size() == 2 ? List.of(0) : leaders;
            for (int one = 0; one < entrants; one++) {
                for (int other = one + 1; other < entrants; other++) {
                    for (int seat : seats) {
                        round.add(new Fixture(0, seed, one, other, seat));
                        round.add(new Fixture(0, seed, other, one, seat));
                    }
                }
            }
            gamesAField = 2 * seats.size();
        }
        this.fields = (games - 1) / gamesAField + 1;
        this.seed = seed;
    }

    /** How many seeds are played. A duel's games are rounded up to whole fields. */
    public int fields() {
        return fields;
    }

    /** How many games are played on each field. */
    public int roundSize() {
        return round.size();
    }

    /** How many games one strategy, or one pair, plays on each field. */
    public int gamesAField() {
        return gamesAField;
    }

    public long total() {
        return (long) fields * round.size();
    }

    public Fixture fixture(int game) {
        int field = game / round.size();
        Fixture first = round.get(game % round.size());
        return new Fixture(field, seed + field * Plan.SEED_STEP, first.home(), first.away(), first.seat());
    }

    /** The numbers of the games on a field. */
    public IntStream gamesOn(int field) {
        return IntStream.range(field * round.size(), (field + 1) * round.size());
    }

    /** The game to compare one with: that with the seats swapped, or the other's if there are two strategies. */
    public OptionalInt twinOf(int game) {
        return gamesAField > 1 || round.size() == 2 ? OptionalInt.of(game ^ 1) : OptionalInt.empty();
    }
}
