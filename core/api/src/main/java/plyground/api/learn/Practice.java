package plyground.api.learn;

/**
 * One round of {@link Model#practise}.
 *
 * @param score the score of its game, played from start to end
 * @param moves all the moves that it learned from, which may be more than that game's
 */
public record Practice(long score, long moves) {}
