package plyground.api.learn;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import plyground.api.Heuristic;
import plyground.api.Plugin;

/**
 * A way to learn a heuristic for a built-in game. The workbench finds it through {@link java.util.ServiceLoader} among
 * its own modules, not in the plugin folder, and looks after the threads, the learning curve and the files.
 */
public interface Learner extends Plugin {
    /** The id of the game that it learns. */
    String game();

    /** The models that a user can pick from, the one that learns soonest first. */
    List<ModelPreset> presets();

    /** A model of one of the {@link #presets} that knows nothing yet. */
    Model create(ModelPreset preset);

    /**
     * Reads what {@link Model#writeHeuristic} wrote.
     *
     * @throws IOException if the bytes are damaged or of a later version, with a message that says which
     */
    Heuristic<?> readHeuristic(InputStream in) throws IOException;
}
