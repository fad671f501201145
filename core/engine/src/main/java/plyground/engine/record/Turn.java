package plyground.engine.record;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import plyground.api.Move;
import plyground.api.State;
import plyground.engine.play.Referee;

/**
 * A point in a recorded game: a move, what chance then did, and the decision or end that they led to. One thread
 * changes a record, but any may read it meanwhile.
 */
public final class Turn {
    private final @Nullable Turn parent;
    private final int number;
    private final int draws;
    private final String move;
    private final List<String> outcomes;
    private final State state;
    private final @Nullable Thought thought;
    private volatile List<Turn> children = List.of();

    private Turn(@Nullable Turn parent, String move, Referee.Settled settled, @Nullable Thought thought) {
        this.parent = parent;
        this.number = parent == null ? 0 : parent.number + 1;
        this.draws = (parent == null ? 0 : parent.draws) + settled.outcomes().size();
        this.move = move;
        this.outcomes = settled.outcomes();
        this.state = settled.state();
        this.thought = thought;
    }

    /** The start of a game, at a position that is not a chance node. */
    public static Turn root(State start) {
        return new Turn(null, "", new Referee.Settled(List.of(), start), null);
    }

    /** The turn that would follow a move. It is not part of the record until it is {@link #add}ed. */
    public Turn after(Move played, Referee referee, @Nullable Thought reasons) {
        return new Turn(this, played.notation(), referee.settle(state.play(played), draws), reasons);
    }

    /** Adds a turn made by {@link #after}: as the main line if there is none, else as a side line. */
    public Turn add(Turn child) {
        Optional<Turn> known = children.stream()
                .filter(other -> other.move.equals(child.move) && other.outcomes.equals(child.outcomes))
                .findFirst();
        if (known.isPresent()) {
            return known.get();
        }
        Turn adopted = child.parent == this
                ? child
                : new Turn(this, child.move, new Referee.Settled(child.outcomes, child.state), child.thought);
        children = Stream.concat(children.stream(), Stream.of(adopted)).toList();
        return adopted;
    }

    public Optional<Turn> parent() {
        return Optional.ofNullable(parent);
    }

    /** How many moves lead here. */
    public int number() {
        return number;
    }

    /** The notation of the move that led here; empty at the start. */
    public String move() {
        return move;
    }

    /** The notations of the chance outcomes that followed the move. */
    public List<String> outcomes() {
        return outcomes;
    }

    /** A decision or a finished game, never a chance node. */
    public State state() {
        return state;
    }

    /** What the strategy that made the move thought, unless a person made it. */
    public Optional<Thought> thought() {
        return Optional.ofNullable(thought);
    }

    /** The turns that follow, the main line first. */
    public List<Turn> children() {
        return children;
    }

    /** Every turn from the start to this one, and on along the main line to its end. */
    public List<Turn> line() {
        List<Turn> line = new ArrayList<>();
        for (Turn turn = this; turn != null; turn = turn.parent) {
            line.add(turn);
        }
        Collections.reverse(line);
        for (List<Turn> next = children; !next.isEmpty(); next = next.get(0).children) {
            line.add(next.get(0));
        }
        return line;
    }
}
