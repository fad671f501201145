package plyground.engine.arena;

/**
 * One game of a run.
 *
 * @param field which of the run's seeds it is played on, counted from 0
 * @param home the entrant whose result is kept
 * @param away the entrant in all other seats; the same one in a game for one player
 * @param seat the player whose side {@code home} plays
 */
public record Fixture(int field, long seed, int home, int away, int seat) {}
