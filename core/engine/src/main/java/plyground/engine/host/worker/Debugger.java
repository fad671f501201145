package plyground.engine.host.worker;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Properties;

/** Tells whether a debugger is attached to this worker. */
public final class Debugger {
    /** The system property that is true in a worker with a debug port. */
    public static final String PROPERTY = "plyground.debuggable";

    /** The JVM option that lets {@link #isAttached} see the debug agent. */
    public static final String EXPORT = "--add-exports=java.base/jdk.internal.vm=ALL-UNNAMED";

    private static final boolean DEBUGGABLE = Boolean.getBoolean(PROPERTY);

    private Debugger() {}

    /** The debug agent publishes the address that it listens on, and blanks it while a debugger is attached. */
    static boolean isAttached() {
        if (!DEBUGGABLE) {
            return false;
        }
        try {
            Object bytes = Class.forName("jdk.internal.vm.VMSupport")
                    .getMethod("serializeAgentPropertiesToByteArray")
                    .invoke(null);
            Properties agent = new Properties();
            agent.load(new ByteArrayInputStream((byte[]) bytes));
            return agent.getProperty("sun.jdwp.listenerAddress", "").isEmpty();
        } catch (ReflectiveOperationException | IOException cannotTell) {
            // Whoever opened the port would rather have no time limit than lose a breakpoint to one.
            return true;
        }
    }
}
