package plyground.engine.review;

/**
 * What the judge measured at one move, before it is set against the rest of the game.
 *
 * @param value the value of the judge's move, from the mover's side
 * @param spread how much less the worst move is worth
 * @param margin how far {@code value} lies above a lost game
 */
record Appraisal(String best, double value, double cost, double spread, double margin, Luck luck) {
    /**
     * What chance did, from the first player's side.
     *
     * @param amount the value of the outcome, less the average of all
     * @param odds the probability of an outcome that bad or worse
     * @param margin how far the average lies above a lost game
     */
    record Luck(double amount, double odds, double margin) {
        static final Luck NONE = new Luck(0, 1, Double.NaN);
    }
}
