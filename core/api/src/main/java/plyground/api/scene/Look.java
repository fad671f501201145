package plyground.api.scene;

import java.util.Map;
import java.util.Set;
import plyground.api.Cell;

/**
 * What to show on a board besides the position.
 *
 * @param playable whether a person may move now
 * @param draft the last {@link Action.Draft}, such as a cursor or a half-laid program; empty in each new position
 * @param hint the notation of the move to suggest, or empty
 * @param values the candidates' values by notation, for a heat map; may be empty
 * @param marked cells to point out
 */
public record Look(boolean playable, String draft, String hint, Map<String, Double> values, Set<Cell> marked) {
    /** The position alone. */
    public static final Look PLAIN = new Look(false, "", "", Map.of(), Set.of());
}
