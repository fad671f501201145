package plyground.engine.check;

import java.util.Optional;
import plyground.engine.plugins.Spec;

/**
 * A position in which a search goes wrong.
 *
 * @param position its encoding
 * @param strategy the student's strategy with the depth and the weights that show the mistake
 * @param yourMove the label of the move that it plays, or empty if it gives none
 * @param difference absent if the search failed before there was anything to compare
 */
public record Counterexample(
        String position, Spec strategy, String yourMove, String referenceMove, Optional<Difference> difference) {}
