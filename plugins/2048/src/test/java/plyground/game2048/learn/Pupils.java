package plyground.game2048.learn;

import java.util.SplittableRandom;
import plyground.api.learn.Model;

/** Small networks for tests. */
final class Pupils {
    private Pupils() {}

    static Model untrained() {
        return new TupleLearner().create(Shapes.SMALL.preset());
    }

    static Model after(int games) {
        Model model = untrained();
        meanScore(model, games);
        return model;
    }

    /** Practises, and returns the mean score. */
    static double meanScore(Model model, int games) {
        var random = new SplittableRandom(games);
        long sum = 0;
        for (int game = 0; game < games; game++) {
            sum += model.practise(random, 0).score();
        }
        return (double) sum / games;
    }
}
