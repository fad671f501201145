package plyground.api.scene;

import java.util.List;

/**
 * A picture in units of the game's choosing, with the origin at the top left. It is scaled to fit.
 *
 * @param shapes drawn in order
 * @param controls where two overlap, the later one wins
 * @param description the picture in words, for a screen reader
 */
public record Scene(double width, double height, List<Shape> shapes, List<Control> controls, String description) {
    /** Copies the lists. */
    public Scene {
        shapes = List.copyOf(shapes);
        controls = List.copyOf(controls);
    }
}
