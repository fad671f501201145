package plyground.api;

/** A game, strategy or heuristic that the workbench finds through {@link java.util.ServiceLoader}. */
public interface Plugin {
    /** The word for this plugin on the command line and in saved games. By default, the class's simple name. */
    default String id() {
        return getClass().getSimpleName();
    }

    /** The name shown in the window. */
    default String name() {
        return id();
    }

    /** One sentence on what this plugin does. */
    default String description() {
        return "";
    }
}
