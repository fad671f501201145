package plyground.engine.host.wire;

/** Bytes that are not the message that was expected, or a message that is too large. */
public final class GarbledException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public GarbledException(String message) {
        super(message);
    }
}
