package plyground.api.learn;

import plyground.api.scene.Scene;

/**
 * A kind of model that a {@link Learner} offers.
 *
 * @param id its word on the command line and in saved trainings
 * @param description one sentence on what to expect of it
 * @param bytes the memory that training it takes
 * @param picture what the model looks at
 */
public record ModelPreset(String id, String name, String description, long bytes, Scene picture) {}
