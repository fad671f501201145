package plyground.engine.play;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import plyground.api.BadInputException;
import plyground.api.Outcome;
import plyground.api.State;
import plyground.engine.plugins.Variant;

/**
 * Draws a game's random numbers from its seed. Each is a one-way hash of the seed, its purpose and its place in the
 * game. So undoing a move and playing it again gives the same outcome, and nothing that a plugin is handed gives the
 * seed away.
 */
public record Referee(long seed) {
    /** The most chance nodes that may follow one another. */
    public static final int MAX_CHANCE_RUN = 1_000;

    private static final byte SET_UP = 0;
    private static final byte CHANCE = 1;
    private static final byte STRATEGY = 2;

    /** The outcomes that chance chose, by notation, and the decision or end that they led to. */
    public record Settled(List<String> outcomes, State state) {}

    /** A referee with a seed that nobody can guess. */
    public static Referee unpredictable() {
        return new Referee(new SecureRandom().nextLong() >>> 1);
    }

    /** The first position of a game. */
    public State start(Variant variant) {
        return variant.game().start(variant.settings(), new Random(hash(SET_UP, 0)));
    }

    /** Lets chance act until a player must move or the game is over, after {@code drawsSoFar} earlier outcomes. */
    public Settled settle(State state, int drawsSoFar) {
        List<String> outcomes = new ArrayList<>(1);
        State now = state;
        while (now.isChance()) {
            if (outcomes.size() == MAX_CHANCE_RUN) {
                throw new BadInputException("The game has more than " + MAX_CHANCE_RUN + " chance nodes in a row.");
            }
            double draw = (hash(CHANCE, drawsSoFar + outcomes.size()) >>> 11) * 0x1.0p-53;
            Outcome<?> outcome = now.outcomeAt(draw);
            outcomes.add(outcome.notation());
            now = outcome.state();
        }
        return new Settled(List.copyOf(outcomes), now);
    }

    /** The seed for a strategy's own random numbers, after {@code movesSoFar} moves. */
    public long strategySeed(int movesSoFar) {
        return hash(STRATEGY, movesSoFar);
    }

    private long hash(byte purpose, int index) {
        byte[] input = ByteBuffer.allocate(Long.BYTES + 1 + Integer.BYTES)
                .putLong(seed)
                .put(purpose)
                .putInt(index)
                .array();
        try {
            return ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(input))
                    .getLong();
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError("Every Java platform has SHA-256", impossible);
        }
    }
}
