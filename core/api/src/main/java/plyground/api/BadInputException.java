package plyground.api;

/** Text or a file that cannot be used. The message is shown to the user as it is, so it names the cause. */
public class BadInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** With a message for the user. */
    public BadInputException(String message) {
        super(message);
    }

    /** With a message for the user, and the failure behind it. */
    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }
}
