package plyground.golem.bot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import plyground.golem.Dice;
import plyground.golem.Duel;
import plyground.golem.Layout;
import plyground.golem.Program;

/**
 * What the other robots may have laid.
 *
 * @param programs by seat, in seat order
 */
record Guess(Map<Integer, Program> programs, double probability) {
    /** The likeliest guesses if the others think as the sparring bot does, scaled so that they add up to 1. */
    static List<Guess> likeliest(Duel duel, int limit) {
        List<Guess> guesses = List.of(new Guess(Map.of(), 1));
        for (int seat = 0; seat < duel.players(); seat++) {
            if (seat != duel.player() && !duel.robot(seat).isDestroyed()) {
                guesses = combine(guesses, seat, sparPrograms(duel.layout(), seat));
            }
        }
        List<Guess> kept = guesses.stream()
                .sorted(Comparator.comparingDouble(Guess::probability).reversed())
                .limit(limit)
                .toList();
        double total = kept.stream().mapToDouble(Guess::probability).sum();
        return kept.stream()
                .map(guess -> new Guess(guess.programs, guess.probability / total))
                .toList();
    }

    /** The chance node that follows if the chooser lays a program and this guess is right. */
    Duel against(Duel duel, Program program) {
        Map<Integer, Program> laid = new HashMap<>(programs);
        laid.put(duel.player(), program);
        return new Duel(duel.layout(), duel.round(), laid, 0);
    }

    String notation() {
        return programs.values().stream().map(Program::notation).collect(Collectors.joining(" "));
    }

    private static Map<Program, Double> sparPrograms(Layout layout, int seat) {
        Map<Program, Double> programs = new LinkedHashMap<>();
        Dice.everyWay(dice ->
                        SparPlan.make(layout, seat, dice.pick(Mood.ALL), dice).program())
                .forEach(way -> programs.merge(way.result(), way.probability(), Double::sum));
        return programs;
    }

    private static List<Guess> combine(List<Guess> guesses, int seat, Map<Program, Double> odds) {
        List<Guess> combined = new ArrayList<>();
        for (Guess guess : guesses) {
            odds.forEach((program, probability) -> {
                Map<Integer, Program> programs = new TreeMap<>(guess.programs);
                programs.put(seat, program);
                combined.add(new Guess(programs, guess.probability * probability));
            });
        }
        return combined;
    }
}
