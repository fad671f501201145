package plyground.engine.check;

/** What is likely to be wrong with a search. */
public enum Mistake {
    TOO_DEEP(
            "Depth off by one: it looks too far",
            "Depth counts your own moves, and the move at the root is the first. Start from context.depth() - 1, and"
                    + " evaluate as soon as the depth is 0, before chance or the opponent acts."),
    TOO_SHALLOW(
            "Depth off by one: it stops too soon",
            "Take the depth from context.depth(), and subtract 1 for each of your own moves only: not for chance, and"
                    + " not for the opponent."),
    MINIMUM_AT_CHANCE(
            "Minimum at a chance node",
            "Chance is not an opponent. Add up each outcome's value times its probability."),
    MAXIMUM_AT_CHANCE(
            "Maximum at a chance node", "You do not choose what chance does, so do not count on the best outcome."),
    AVERAGE_AT_CHANCE(
            "Average at a chance node", "This search expects the worst from chance: take the lowest of the outcomes."),
    PROBABILITIES_IGNORED(
            "Probabilities ignored",
            "The outcomes are not equally likely. Multiply each one's value by outcome.probability()."),
    ROUNDED(
            "Values are rounded to whole numbers",
            "Keep sums and values in a double. An int drops the fraction at each +=, without a warning."),
    OUTCOMES_LEFT_OUT("Outcomes left out", "Go through all of state.outcomes(), the unlikely ones too."),
    MOVES_LEFT_OUT("Moves left out", "Go through all of state.moves(). Look for a return or a break inside the loop."),
    MAXIMUM_FOR_OPPONENT(
            "Maximum at the opponent's turn",
            "Values are from your side. Where state.player() is not context.player(), take the lowest."),
    STARTS_AT_ZERO(
            "The best value starts at 0",
            "Values can be on either side of 0. Start a maximum at Double.NEGATIVE_INFINITY (Double.MIN_VALUE is"
                    + " just above 0), and a minimum at Double.POSITIVE_INFINITY."),
    NO_MOVE_WHEN_ALL_LOSE(
            "No move when all moves lose",
            "Return a legal move even then. Value a finished game with context.evaluate, and start the best value"
                    + " at Double.NEGATIVE_INFINITY."),
    INFINITE_LOSS(
            "A lost game is worth minus infinity",
            "Then a small risk looks as bad as a certain loss. If state.isOver(), return context.evaluate(state)."),
    NO_PRUNING(
            "No pruning",
            "The moves are right, but every leaf is searched. Pass alpha and beta down, update them after each"
                    + " branch, and leave the loop once alpha >= beta."),
    NO_ALPHA_CUT_OFF(
            "No alpha cut-off",
            "The moves are right, but it never prunes where it takes the lowest. Raise alpha where you choose, pass it"
                    + " down, and leave the loop for the lowest once its value is <= alpha."),
    NO_BETA_CUT_OFF(
            "No beta cut-off",
            "The moves are right, but it never prunes where it takes the highest. Lower beta where you do not choose,"
                    + " pass it down, and leave the loop for the highest once its value is >= beta."),
    ROOT_ALPHA(
            "Alpha is not updated at the root",
            "The moves are right, but each move at the root is searched afresh. Raise alpha to the best value so far"
                    + " before you search the next."),
    PRUNES_TOO_MUCH(
            "It skips branches that matter",
            "Raise alpha only where you choose, lower beta only where you do not, and cut only when alpha >= beta."
                    + " At the root, take a move only if it is better (>), since an equal value may be just a bound."),
    OWN_EVALUATION(
            "It does not use the heuristic",
            "Value the positions where the search stops with context.evaluate(state)."),
    FAULT("It fails while it runs", ""),
    WRONG_MOVE("It plays a worse move", "Compare how the two value the first node that differs.");

    private final String title;
    private final String advice;

    Mistake(String title, String advice) {
        this.title = title;
        this.advice = advice;
    }

    /** A few words, which give no position away. */
    public String title() {
        return title;
    }

    /** How to mend it. */
    public String advice() {
        return advice;
    }
}
