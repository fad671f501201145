package plyground.golem;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import plyground.api.Move;
import plyground.api.Outcome;
import plyground.api.Result;
import plyground.api.State;
import plyground.api.WrongCallException;

/**
 * A position of Golem Duel. The robots lay their programs one after the other, each seeing only its {@link #view}.
 * Then one chance node runs the whole round.
 *
 * @param round the round about to be played, from 1
 * @param laid the programs laid so far in this round, by seat
 * @param player the seat that lays next, or 0 if none does
 */
public record Duel(Layout layout, int round, Map<Integer, Program> laid, int player) implements State {
    /** The number of rounds after which damage decides. */
    public static final int ROUNDS = 8;

    /** Copies the programs. */
    public Duel {
        laid = Map.copyOf(laid);
    }

    /** The start of a round. */
    public static Duel of(Layout layout, int round) {
        return new Duel(layout, round, Map.of(), 0);
    }

    /** The position in which these programs are laid, and the first robot without one lays next. */
    static Duel of(Layout layout, int round, Map<Integer, Program> laid) {
        int next = IntStream.range(0, layout.seats())
                .filter(seat -> !layout.robot(seat).isDestroyed() && !laid.containsKey(seat))
                .findFirst()
                .orElse(0);
        return new Duel(layout, round, laid, next);
    }

    /** The robot in a seat. */
    public Robot robot(int seat) {
        return layout.robot(seat);
    }

    /** The card that each seat has laid for a step, counted from 0. Where there is none, it is a Wait. */
    public List<Card> cards(int step) {
        return IntStream.range(0, players())
                .mapToObj(seat -> laid.getOrDefault(seat, Program.EMPTY).card(step))
                .toList();
    }

    @Override
    public Kind kind() {
        if (round > ROUNDS || layout.isDecided()) {
            return Kind.OVER;
        }
        return laid.containsKey(player) ? Kind.CHANCE : Kind.DECISION;
    }

    @Override
    public int players() {
        return layout.seats();
    }

    @Override
    public int sideOf(int seat) {
        return Layout.sideOf(seat);
    }

    @Override
    public List<Move> moves() {
        return switch (kind()) {
            case DECISION -> Collections.unmodifiableList(robot(player).hand().programs());
            case CHANCE -> throw WrongCallException.of("moves()", this);
            case OVER -> List.of();
        };
    }

    @Override
    public Optional<Move> findMove(String notation) {
        return moves().isEmpty()
                ? Optional.empty()
                : robot(player).hand().find(notation).map(Move.class::cast);
    }

    @Override
    public Duel play(Move move) {
        if (kind() != Kind.DECISION
                || !(move instanceof Program program)
                || findMove(program.notation()).isEmpty()) {
            throw WrongCallException.illegal(move, this);
        }
        Map<Integer, Program> more = new HashMap<>(laid);
        more.put(player, program);
        return of(layout, round, more);
    }

    @Override
    public Duel view() {
        return kind() == Kind.DECISION ? new Duel(layout, round, Map.of(), player) : this;
    }

    @Override
    public List<Outcome<Duel>> outcomes() {
        requireChance("outcomes()");
        return Dice.everyWay(dice -> Round.play(this, dice::pick).outcome()).stream()
                .map(Dice.Way::result)
                .toList();
    }

    @Override
    public Optional<Outcome<Duel>> findOutcome(String notation) {
        requireChance("findOutcome(notation)");
        return Round.find(this, notation).map(Round::outcome);
    }

    @Override
    public Outcome<Duel> outcomeAt(double draw) {
        requireChance("outcomeAt(draw)");
        return Round.play(this, Dice.at(draw)::pick).outcome();
    }

    @Override
    public Result result(int seat) {
        int own = sideOf(seat);
        int other = 1 - own;
        int lead = layout.isDecided()
                ? Boolean.compare(layout.isWipedOut(other), layout.isWipedOut(own))
                : layout.damage(other) - layout.damage(own);
        if (lead == 0) {
            return Result.DRAWN;
        }
        return lead > 0 ? Result.WON : Result.LOST;
    }

    @Override
    public String position() {
        return Notation.position(this);
    }

    @Override
    public String encode() {
        return Notation.encode(this);
    }

    @Override
    public String toString() {
        return encode();
    }

    private void requireChance(String call) {
        if (!isChance()) {
            throw WrongCallException.of(call, this);
        }
    }
}
