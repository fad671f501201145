package plyground.engine.check;

import java.util.List;

/**
 * What a search with a {@link Habit} does in a position.
 *
 * @param answers every answer that it may give, whichever way it breaks ties
 * @param value the value of its move
 * @param atMost whether no move beats the value that it starts from, which {@code value} then is
 */
public record Forecast(List<String> answers, double value, boolean atMost) {
    boolean allows(double returned) {
        return Double.isNaN(returned) || (Model.reaches(value, returned) && (atMost || Model.reaches(returned, value)));
    }
}
