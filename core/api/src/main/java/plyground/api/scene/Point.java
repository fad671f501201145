package plyground.api.scene;

/** A place in a scene's units. */
public record Point(double x, double y) {}
