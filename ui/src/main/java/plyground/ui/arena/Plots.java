package plyground.ui.arena;

import static plyground.ui.arena.ArenaFeature.TEXT;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import plyground.api.Numbers;
import plyground.api.scene.Role;
import plyground.engine.arena.Entrant;
import plyground.engine.arena.Estimate;
import plyground.engine.arena.Plan;
import plyground.engine.arena.Standing;
import plyground.engine.arena.Summary;
import plyground.engine.arena.Tally;
import plyground.engine.arena.Wording;
import plyground.ui.theme.Palette;

/** The charts of a run that has at least one finished field. */
final class Plots {
    /** A time too short to measure still needs a place on a logarithmic axis. */
    private static final double LEAST_MILLIS = 1e-5;

    private static final int LONGEST_TICK = 10;

    private final Plan plan;
    private final List<Standing> standings;
    private final Wording wording;

    Plots(Summary summary) {
        plan = summary.plan();
        standings = summary.standings();
        wording = new Wording(plan);
    }

    /** How many games reached each score, or in a duel how many ended in each way. */
    void distribution(XYChart chart) {
        chart.getStyler().setMarkerSize(Mark.SIZE);
        chart.getStyler().setYAxisMin(0.0).setYAxisMax(1.0);
        chart.getStyler().setYAxisTickLabelsFormattingFunction(Numbers::percent);
        if (plan.isDuel()) {
            endings(chart);
            return;
        }
        chart.setXAxisTitle(TEXT.get("axis.atLeast"));
        chart.setYAxisTitle(TEXT.get("games"));
        for (Standing standing : standings) {
            double[] scores =
                    standing.percentiles().stream().mapToDouble(score -> score).toArray();
            double[] shares = IntStream.rangeClosed(0, 100)
                    .mapToDouble(percent -> 1 - percent / 100.0)
                    .toArray();
            var mark = new Mark(standing.entrant());
            mark.line(add(chart, scores, shares));
            mark.points(add(chart, new double[] {scores[25], scores[50], scores[75]}, new double[] {0.75, 0.5, 0.25}));
        }
    }

    private void endings(XYChart chart) {
        nameTicks(chart, List.of(TEXT.get("LOST"), TEXT.get("DRAWN"), TEXT.get("WON")));
        for (Standing standing : standings) {
            Tally tally = standing.tally();
            double[] places = {0, 1, 2};
            double[] shares = IntStream.of(tally.losses(), tally.draws(), tally.wins())
                    .mapToDouble(games -> (double) games / tally.games())
                    .toArray();
            var mark = new Mark(standing.entrant());
            mark.line(add(chart, places, shares));
            mark.points(add(chart, places, shares));
        }
    }

    String distributionInWords() {
        return inWords(standing -> plan.isDuel()
                ? TEXT.get(
                        "words.duel",
                        standing.tally().wins(),
                        standing.tally().draws(),
                        standing.tally().losses())
                : TEXT.get(
                        "words.scores",
                        Stream.of(0, 25, 50, 75, 100)
                                .map(standing.percentiles()::get)
                                .map(wording::score)
                                .toArray()));
    }

    void strength(XYChart chart) {
        scoreAxis(chart);
        double[] times = standings.stream()
                .mapToDouble(
                        standing -> Math.max(LEAST_MILLIS, standing.effort().millisPerMove()))
                .toArray();
        double lowest = Math.floor(Math.log10(Arrays.stream(times).min().orElseThrow()));
        double highest = Math.floor(Math.log10(Arrays.stream(times).max().orElseThrow())) + 1;
        chart.setXAxisTitle(TEXT.get("axis.time"));
        chart.getStyler()
                .setXAxisLogarithmic(true)
                .setXAxisMin(Math.pow(10, lowest))
                .setXAxisMax(Math.pow(10, highest));
        chart.getStyler().setXAxisTickLabelsFormattingFunction(Wording::cost);
        standings.forEach(standing -> estimate(chart, times[standing.entrant()], standing));
    }

    String strengthInWords() {
        return inWords(standing -> TEXT.get(
                "words.strength",
                wording.score(standing.score().mean()),
                wording.interval(standing.score()),
                Wording.cost(standing.effort().millisPerMove())));
    }

    /** A line for each swept strategy, with the values evenly spaced, and a level one for each of the others. */
    void sweep(XYChart chart) {
        scoreAxis(chart);
        chart.setXAxisTitle(plan.sweep());
        List<String> values = plan.entrants().stream()
                .map(Entrant::swept)
                .filter(value -> !value.isEmpty())
                .distinct()
                .toList();
        nameTicks(chart, values);
        for (Standing standing : standings) {
            int place = values.indexOf(plan.entrants().get(standing.entrant()).swept());
            double mean = standing.score().mean();
            if (place < 0) {
                new Mark(standing.entrant()).line(add(chart, new double[] {0, values.size() - 1}, new double[] {
                    mean, mean
                }));
            } else if (place > 0) {
                double before = standings.get(standing.entrant() - 1).score().mean();
                new Mark(0)
                        .line(add(chart, new double[] {place - 1, place}, new double[] {before, mean}))
                        .setLineColor(Palette.of(Role.MUTED));
            }
        }
        standings.forEach(standing -> estimate(
                chart,
                Math.max(
                        0,
                        values.indexOf(plan.entrants().get(standing.entrant()).swept())),
                standing));
    }

    private void scoreAxis(XYChart chart) {
        chart.getStyler().setMarkerSize(Mark.SIZE);
        chart.setYAxisTitle(TEXT.get(plan.isDuel() ? "axis.points" : "axis.mean"));
        if (plan.isDuel()) {
            chart.getStyler().setYAxisMin(0.0).setYAxisMax(1.0);
            chart.getStyler().setYAxisTickLabelsFormattingFunction(Numbers::percent);
        } else if (standings.stream().allMatch(standing -> standing.score().low() > 0)) {
            chart.getStyler().setYAxisMin(0.0);
        }
    }

    /** A mark at the mean, on a bar that spans its interval. */
    private static void estimate(XYChart chart, double x, Standing standing) {
        Estimate score = standing.score();
        var mark = new Mark(standing.entrant());
        if (score.hasInterval()) {
            mark.line(add(chart, new double[] {x, x}, new double[] {score.low(), score.high()}));
        }
        mark.points(add(chart, new double[] {x}, new double[] {score.mean()}));
    }

    private static void nameTicks(XYChart chart, List<String> names) {
        chart.getStyler().setPlotContentSize(0.85);
        chart.getStyler().setXAxisTickMarkSpacingHint(30);
        chart.getStyler().setXAxisTickLabelsFormattingFunction(x -> {
            int place = (int) Math.round(x);
            String name = Math.abs(x - place) < 1e-6 && place >= 0 && place < names.size() ? names.get(place) : " ";
            return name.length() > LONGEST_TICK ? name.substring(0, LONGEST_TICK - 1) + "…" : name;
        });
    }

    private static XYSeries add(XYChart chart, double[] x, double[] y) {
        return chart.addSeries("series " + chart.getSeriesCollection().size(), x, y);
    }

    private String inWords(Function<Standing, String> words) {
        return standings.stream()
                .map(standing -> standing.name() + ": " + words.apply(standing))
                .collect(Collectors.joining(" "));
    }
}
