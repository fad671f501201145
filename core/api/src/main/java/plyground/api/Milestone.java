package plyground.api;

/**
 * How far a game has come, such as its largest tile.
 *
 * @param level orders the milestones: reaching one means having passed all lower ones
 * @param label a short name, such as {@code 2048}
 * @param wins whether reaching it wins the game, though play may go on
 */
public record Milestone(long level, String label, boolean wins) {}
