package plyground.engine.check;

import java.util.Map;

/** An agent whose calls can be observed, which those that run in a worker are. */
public interface Examinee {
    /** Runs one trial on a new strategy, with its static fields as they were at first. */
    Report sit(Trial trial);

    /** Has {@link Paper#set} run beside the game and the heuristic, for the game with these options. */
    Paper setPaper(Map<String, String> options, boolean averages);
}
