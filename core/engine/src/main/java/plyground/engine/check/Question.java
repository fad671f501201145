package plyground.engine.check;

import java.util.List;

/**
 * A trial with its answers.
 *
 * @param size the nodes of its tree
 * @param right the moves that are best, and their value
 * @param suspected for each of {@link Habit#suspects}, what it does
 * @param hopeless whether every move loses
 */
record Question(Trial trial, int size, Habit.Forecast right, List<Habit.Forecast> suspected, boolean hopeless) {}
