package plyground.api.learn;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.random.RandomGenerator;
import plyground.api.Heuristic;

/** Something that is learning. Several threads may practise at once, while others use or write what it knows. */
public interface Model {
    /**
     * Plays one game and learns from it. It returns within a fraction of a second.
     *
     * @param movesSoFar the moves of all earlier practice, for a model that changes its ways as it matures
     */
    Practice practise(RandomGenerator random, long movesSoFar);

    /** What the model knows. The heuristic follows the model as it learns. */
    Heuristic<?> heuristic();

    /** Writes what it takes to play, for {@link Learner#readHeuristic}. */
    void writeHeuristic(OutputStream out) throws IOException;

    /** Writes what it takes to go on learning. */
    void writeCheckpoint(OutputStream out) throws IOException;

    /**
     * Makes a new model go on from a checkpoint of the same preset.
     *
     * @throws IOException if the bytes are damaged or of a later version, with a message that says which
     */
    void readCheckpoint(InputStream in) throws IOException;
}
