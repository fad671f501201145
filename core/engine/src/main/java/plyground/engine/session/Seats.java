package plyground.engine.session;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import plyground.engine.plugins.Spec;
import plyground.engine.record.Seat;

/** Who plays each player's moves in the open game. */
public final class Seats {
    private final Signal<List<Seat>> changes = new Signal<>();
    private List<Seat> seats;

    Seats(List<Seat> seats) {
        this.seats = List.copyOf(seats);
    }

    /** A person in the first seat, advised by {@code adviser}, and {@code rival} in all others. */
    static List<Seat> usual(int players, Spec adviser, Spec rival) {
        return IntStream.range(0, players)
                .mapToObj(player -> player == 0 ? new Seat(adviser, false) : new Seat(rival, true))
                .toList();
    }

    public Signal<List<Seat>> changes() {
        return changes;
    }

    public List<Seat> all() {
        return seats;
    }

    public Seat get(int player) {
        return seats.get(player);
    }

    public boolean anyPerson() {
        return seats.stream().anyMatch(seat -> !seat.automatic());
    }

    public void set(int player, Seat seat) {
        if (!seat.equals(seats.get(player))) {
            List<Seat> changed = new ArrayList<>(seats);
            changed.set(player, seat);
            seats = List.copyOf(changed);
            changes.fire(seats);
        }
    }

    public void setStrategy(int player, Spec strategy) {
        set(player, new Seat(strategy, get(player).automatic()));
    }

    /** For a game that is about to be opened; listeners hear of that instead. */
    void replace(List<Seat> replacement) {
        seats = List.copyOf(replacement);
    }
}
