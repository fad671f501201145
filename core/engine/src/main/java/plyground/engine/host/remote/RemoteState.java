package plyground.engine.host.remote;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import plyground.api.Move;
import plyground.api.Outcome;
import plyground.api.Result;
import plyground.api.State;
import plyground.api.WrongCallException;
import plyground.engine.host.wire.GameCall;
import plyground.engine.host.wire.GameCall.Drawn;
import plyground.engine.host.wire.GameCall.Facts;

/** A state of an outside game. What a state says of itself is at hand; what follows from it is asked of the game. */
record RemoteState(RemoteGame game, Facts facts) implements State {
    @Override
    public Kind kind() {
        return facts.kind();
    }

    @Override
    public int player() {
        return facts.player();
    }

    @Override
    public int players() {
        return facts.sides().size();
    }

    @Override
    public int sideOf(int player) {
        return facts.sides().get(player);
    }

    @Override
    public long score() {
        return facts.score();
    }

    @Override
    public Result result(int player) {
        return isOver() ? facts.results().get(player) : Result.DRAWN;
    }

    @Override
    public String position() {
        return facts.position();
    }

    @Override
    public String encode() {
        return facts.encoding();
    }

    @Override
    public State view() {
        return facts.view().map(view -> new RemoteState(game, view)).orElse(this);
    }

    @Override
    public List<Move> moves() {
        if (isChance()) {
            throw WrongCallException.of("moves()", this);
        }
        return Collections.unmodifiableList(facts.moves());
    }

    @Override
    public Optional<Move> findMove(String notation) {
        Optional<Move> listed = State.super.findMove(notation);
        return listed.isPresent() || isOver()
                ? listed
                : game.line().ask(new GameCall.FindMove(encode(), notation)).map(Move.class::cast);
    }

    @Override
    public State play(Move move) {
        if (kind() != Kind.DECISION || !facts.moves().contains(move)) {
            throw WrongCallException.illegal(move, this);
        }
        return new RemoteState(game, game.line().ask(new GameCall.Play(encode(), move.notation())));
    }

    @Override
    public List<Outcome<State>> outcomes() {
        return atChance(new GameCall.Outcomes(encode())).stream()
                .map(this::outcome)
                .toList();
    }

    @Override
    public Outcome<State> outcomeAt(double draw) {
        return outcome(atChance(new GameCall.OutcomeAt(encode(), draw)));
    }

    @Override
    public Optional<Outcome<State>> findOutcome(String notation) {
        return atChance(new GameCall.FindOutcome(encode(), notation)).map(this::outcome);
    }

    private <R> R atChance(GameCall<R> call) {
        if (!isChance()) {
            throw WrongCallException.of("outcomes()", this);
        }
        return game.line().ask(call);
    }

    private Outcome<State> outcome(Drawn drawn) {
        return new Outcome<>(drawn.notation(), drawn.probability(), new RemoteState(game, drawn.state()));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof RemoteState state && encode().equals(state.encode());
    }

    @Override
    public int hashCode() {
        return encode().hashCode();
    }

    @Override
    public String toString() {
        return encode();
    }
}
