package plyground.golem.bot;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import plyground.api.Context;
import plyground.api.Parameter;
import plyground.api.explain.Analysis;
import plyground.api.explain.Explainer;
import plyground.golem.Dice;
import plyground.golem.Duel;

/** The sparring bot: it draws a mood, and then picks each card by the first of that mood's rules that fits. */
public final class Spar implements Explainer<Duel> {
    private static final Parameter.Choice MOOD = new Parameter.Choice(
            "mood",
            "The mood for every round. With random, it draws a new one each round.",
            Stream.concat(Stream.of("random"), Mood.ALL.stream().map(Mood::word))
                    .toList());

    @Override
    public String id() {
        return "spar";
    }

    @Override
    public String name() {
        return "Sparring bot";
    }

    @Override
    public String description() {
        return "Draws one of three moods, and picks each card by a short list of rules. It does not search.";
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(MOOD);
    }

    @Override
    public Analysis analyze(Duel duel, Context context) {
        // The first number of a Random says little apart from its seed, so near seeds would share a mood.
        SplittableRandom random = new SplittableRandom(context.random().nextLong());
        Dice dice = odds -> Dice.at(random.nextDouble()).roll(odds);
        Optional<Mood> fixed = Mood.ALL.stream()
                .filter(mood -> mood.word().equals(context.settings().get(MOOD)))
                .findFirst();
        Mood mood = fixed.orElseGet(() -> dice.pick(Mood.ALL));
        SparPlan plan = SparPlan.make(duel.layout(), duel.player(), mood, dice);
        return new Analysis(
                plan.program().notation(),
                Map.of(),
                "Mood " + (fixed.isPresent() ? "fixed" : "drawn") + ": " + mood.word(),
                () -> new SparReasons(duel, mood, fixed.isPresent(), plan).explanation());
    }
}
