package plyground.engine.host.wire;

import java.util.Optional;
import plyground.api.explain.Node.SourceLine;

/**
 * Why a call has no answer.
 *
 * @param what for a fault, words that follow the plugin's name, such as {@code threw ...}; else a whole message
 * @param origin the bundle whose code was running, or empty
 * @param trace the stack trace, or empty
 * @param fatal whether the worker is unfit for more work
 */
public record Failure(Kind kind, String what, String origin, Optional<SourceLine> line, String trace, boolean fatal) {
    public enum Kind {
        FAULT,
        BAD_INPUT,
        CANCELLED
    }

    /** A failure that no line is to blame for. */
    public static Failure of(Kind kind, String what, boolean fatal) {
        return new Failure(kind, what, "", Optional.empty(), "", fatal);
    }
}
