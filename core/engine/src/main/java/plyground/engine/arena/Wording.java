package plyground.engine.arena;

import java.time.Duration;
import plyground.api.Numbers;

/** A run's figures and verdicts in words, the same in the window and on the command line. */
public record Wording(Plan plan) {
    /** A score, or in a duel a share of the points. */
    public String score(double score) {
        if (plan.isDuel()) {
            return Numbers.percent(score);
        }
        return Numbers.value(Math.abs(score) < 1000 ? score : Math.rint(score));
    }

    public String interval(Estimate estimate) {
        return estimate.hasInterval() ? score(estimate.low()) + " to " + score(estimate.high()) : "–";
    }

    /** A time or a number of nodes, to three digits. */
    public static String cost(double cost) {
        return cost >= 100 ? Numbers.count(Math.round(cost)) : Numbers.probability(cost);
    }

    /** A time to wait, as roughly as it is known. */
    public static String duration(Duration time) {
        if (time.toHours() > 0) {
            return time.toHours() + " h " + time.toMinutesPart() + " min";
        }
        return time.toSeconds() >= 100 ? Math.round(time.toSeconds() / 60.0) + " min" : (time.toSeconds() + 1) + " s";
    }

    public String verdict(Comparison comparison) {
        String first = plan.shortName(comparison.first());
        String second = plan.shortName(comparison.second());
        long more = comparison.moreGames();
        return switch (comparison.verdict()) {
            case BETTER -> first + " is better than " + second + ".";
            case WORSE -> second + " is better than " + first + ".";
            case LEVEL -> first + " and " + second + " were level on every seed: too close to call.";
            case TOO_CLOSE ->
                first + " and " + second + " are too close to call: about " + Numbers.count(more) + " more "
                        + (more == 1 ? "game" : "games") + " needed.";
        };
    }

    /** The figures behind a verdict. */
    public String evidence(Comparison comparison) {
        Estimate difference = comparison.difference();
        String amount = (difference.mean() > 0 ? "+" : "") + score(difference.mean());
        // The interval is the t-test's alone, so it would mislead where the stricter rules overrule that test.
        boolean overruled =
                comparison.verdict() == Comparison.Verdict.TOO_CLOSE && difference.low() * difference.high() > 0;
        String interval = difference.hasInterval() && !overruled ? ", 95% interval " + interval(difference) : "";
        double p = comparison.pValue();
        return "Paired difference " + amount + (plan.isDuel() ? " of the points" : " a game") + interval + ", p "
                + (p < 0.001 ? "< 0.001" : "= " + Numbers.probability(p))
                + (plan.pairs() > 1 ? " allowing for " + plan.pairs() + " pairs." : ".");
    }
}
