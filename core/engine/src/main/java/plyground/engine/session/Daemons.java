package plyground.engine.session;

import java.util.concurrent.ThreadFactory;

/** Background threads that never keep the program from ending. */
public final class Daemons {
    private Daemons() {}

    public static ThreadFactory named(String name) {
        return job -> {
            Thread thread = new Thread(job, "plyground-" + name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
