package plyground.api.scene;

/**
 * One stretch of an animation. Its scene is as large as the game's {@link Picture#scene}.
 *
 * @param millis how long its motions take
 * @param caption a line for the game's log, or empty
 * @param stop whether a replay that goes in small steps rests at the end of this frame
 */
public record Frame(Scene scene, int millis, String caption, boolean stop) {
    /** A frame with no words and no stop. */
    public static Frame of(Scene scene, int millis) {
        return new Frame(scene, millis, "", false);
    }
}
