package plyground.api;

/**
 * One thing that can happen at a chance node.
 *
 * @param notation how it is saved, such as {@code 2@B3}: no spaces, and unique among the node's outcomes
 * @param probability how likely it is; a node's probabilities add up to 1
 * @param state the position that follows
 */
public record Outcome<S extends State>(String notation, double probability, S state) {}
