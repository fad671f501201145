package plyground.golem.bot;

import java.util.List;
import org.jspecify.annotations.Nullable;
import plyground.api.Cell;
import plyground.golem.Card;

/**
 * What became of a rule.
 *
 * @param card the card that it gave, or null if it was passed over
 * @param compared the cells whose distances it compared with the robot's own
 */
record Verdict(Rule rule, @Nullable Card card, String reason, List<Cell> compared) {}
