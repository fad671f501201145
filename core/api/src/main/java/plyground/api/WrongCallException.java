package plyground.api;

/** A call that does not fit the position. The message says what to call instead. */
public final class WrongCallException extends IllegalStateException {
    private static final long serialVersionUID = 1L;

    private WrongCallException(String message) {
        super(message);
    }

    /** For a call, such as {@code "moves()"}, made on the wrong kind of position. */
    public static WrongCallException of(String call, State state) {
        String advice = switch (state.kind()) {
            case DECISION -> "a decision, where a player picks a move. Call moves() and play(move) instead";
            case CHANCE ->
                "a chance node, where nobody picks a move. Call outcomes() instead, and go on from "
                        + "each outcome.state()";
            case OVER -> "a finished game. Check isOver() first, and call context.evaluate(state) instead";
        };
        return new WrongCallException(call + " was called on " + advice + ".");
    }

    /** For a move that {@link State#play} cannot make. */
    public static WrongCallException illegal(Move move, State state) {
        if (state.kind() != State.Kind.DECISION) {
            return of("play(move)", state);
        }
        return new WrongCallException(
                move + " is not a legal move in " + state.position() + ". Play only the moves that moves() lists.");
    }
}
