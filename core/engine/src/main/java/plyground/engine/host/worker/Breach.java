package plyground.engine.host.worker;

/** A plugin broke a rule. It is an error, so that a plugin's {@code catch (Exception e)} lets it pass. */
final class Breach extends Error {
    private static final long serialVersionUID = 1L;

    /** At the line that is running now. The words follow the plugin's name. */
    Breach(String what) {
        super(what);
    }

    /** At the top plugin line of a stack. */
    Breach(String what, StackTraceElement... stack) {
        super(what);
        setStackTrace(stack);
    }
}
