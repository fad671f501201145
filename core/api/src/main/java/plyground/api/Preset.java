package plyground.api;

import java.util.Map;

/**
 * A built-in strategy for one game that is another strategy with other defaults. It takes that strategy's parameters
 * and explains itself in the same way.
 */
public interface Preset<S extends State> extends Plugin {
    /** The id of the strategy that does the work. */
    String base();

    /**
     * The values that stand where the user gave none, written as a user would type them.
     *
     * @param given what the user gave
     */
    Map<String, String> settings(Settings given);
}
