package plyground.ui.worksheet;

import static plyground.ui.export.Markup.escape;
import static plyground.ui.worksheet.Exercise.TEXT;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import plyground.api.State;
import plyground.api.explain.Node;
import plyground.api.scene.Look;
import plyground.api.scene.Scene;
import plyground.engine.play.Referee;
import plyground.engine.plugins.Catalog;
import plyground.ui.export.Drawing;
import plyground.ui.export.Svg;

/** One seed's exercises, as a page for the student and a page of answers. */
public record Worksheet(long seed, List<Exercise> exercises) {
    private static final String PAGE = """
            <!DOCTYPE html>
            <html lang="en">
            <meta charset="utf-8">
            <title>%1$s</title>
            <style>
            body { font: 11pt/1.4 Inter, Helvetica, Arial, sans-serif; max-width: 180mm; margin: 8mm auto; color: #111 }
            header { display: flex; justify-content: space-between; align-items: baseline }
            h1 { font-size: 16pt } h2 { font-size: 12pt; margin: 0 } p { margin: 1mm 0 }
            section { break-inside: avoid; border-top: 1px solid #bbb; padding: 3mm 0 }
            figure { margin: 2mm 0; text-align: center } figure svg { width: auto; max-width: 100%%; height: 78mm }
            ul { list-style: none; padding: 0; margin: 2mm 0; display: flex; flex-wrap: wrap; gap: 1mm 6mm }
            li { display: flex; align-items: center; gap: 2mm } li svg { width: 9mm; height: 9mm }
            small { color: #555 } .blank { display: inline-block; min-width: 22mm; border-bottom: 1px solid #111 }
            .wide { min-width: 60mm }
            </style>
            <header><h1>%1$s</h1>%2$s</header>
            %3$s</html>
            """;
    private static final String BLANK = "<span class=\"blank\">&nbsp;</span>";
    private static final String WIDE_BLANK = "<span class=\"blank wide\">&nbsp;</span>";

    public static Worksheet draw(long seed, List<String> kinds, Catalog catalog) {
        // Hashed first, since neighbouring seeds start Random off alike.
        Random dice = new Random(new Referee(seed).strategySeed(0));
        return new Worksheet(
                seed,
                kinds.stream().map(kind -> Exercise.draw(kind, catalog, dice)).toList());
    }

    public String questions() {
        return PAGE.formatted(
                escape(TEXT.get("title", seed)), "<p>" + TEXT.get("name") + " " + WIDE_BLANK + "</p>", sections(false));
    }

    public String answers() {
        return PAGE.formatted(escape(TEXT.get("keyTitle", seed)), "", sections(true));
    }

    private String sections(boolean answered) {
        return IntStream.range(0, exercises.size())
                .mapToObj(index -> section(index + 1, exercises.get(index), answered))
                .collect(Collectors.joining());
    }

    private static String section(int number, Exercise exercise, boolean answered) {
        String nodes = exercise.innerNodes().stream()
                .map(state -> node(exercise, state, answered))
                .collect(Collectors.joining());
        String choices = field("best", answered, exercise.best(), BLANK)
                + (exercise.asksForPruning()
                        ? field("pruned", answered, String.join(", ", exercise.pruned()), WIDE_BLANK)
                        : "");
        return """
                <section data-position="%s">
                <h2>%s. %s</h2>
                <p>%s</p>
                <figure>%s</figure>
                <ul>%s</ul>
                <ul>%s</ul>
                </section>
                """.formatted(
                        escape(exercise.start().position()),
                        number,
                        escape(TEXT.get(exercise.kind() + ".title")),
                        escape(TEXT.get(exercise.kind() + ".task")),
                        svg(exercise.game().picture().scene(exercise.start(), Look.PLAIN)),
                        nodes,
                        choices);
    }

    private static String node(Exercise exercise, State state, boolean answered) {
        String name = svg(exercise.game().picture().thumbnail(state, ""));
        return "<li>" + name + (answered ? answer(exercise.answerFor(state)) : BLANK) + "</li>\n";
    }

    private static String answer(Optional<Node> found) {
        return found.map(node -> "<b class=\"value\">" + escape(node.bound().show(node.value())) + "</b> <small>"
                        + escape(node.arithmetic()) + "</small>")
                .orElse("<b class=\"value\">" + TEXT.get("notVisited") + "</b>");
    }

    private static String field(String key, boolean answered, String answer, String blank) {
        String filled = "<b class=\"" + key + "\">" + escape(answer) + "</b>";
        return "<li>" + TEXT.get(key) + " " + (answered ? filled : blank) + "</li>";
    }

    private static String svg(Scene scene) {
        return Svg.of(Drawing.of(scene));
    }
}
