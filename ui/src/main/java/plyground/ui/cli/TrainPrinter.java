package plyground.ui.cli;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import plyground.api.BadInputException;
import plyground.api.Numbers;
import plyground.engine.train.Course;
import plyground.engine.train.Report;
import plyground.engine.train.Shelf;
import plyground.engine.train.Totals;

/** What {@code train} prints. */
record TrainPrinter(Output output, Shelf shelf) {
    void note(Report report) {
        Totals total = report.curve().total();
        output.note(String.format(
                Locale.ROOT,
                "%,7.0f s %,11d games %,15d moves   mean score %,.0f",
                total.seconds(),
                total.games(),
                total.moves(),
                report.curve().recent().meanScore()));
    }

    void show(Report report) {
        if (output.isJson()) {
            output.json(fields(report));
            return;
        }
        Table table = trainingTable();
        addRow(table, report);
        output.table(table);
        output.line("");
        output.line("Saved in " + shelf.folderOf(report.name()));
        output.line("Give any search heuristic=" + report.name() + " to use it, or train it further with --name "
                + report.name() + ".");
    }

    void list() {
        var presets = new Table("Preset", "Game", "MB", "About");
        for (Course course : Course.all()) {
            String about = course.preset().name() + ". "
                    + (course.fits() ? course.preset().description() : course.shortage());
            presets.add(course.preset().id(), course.learner().game(), course.megabytes(), about);
            if (output.isJson()) {
                output.json(fields(course));
            }
        }
        Table trainings = trainingTable();
        for (String saved : shelf.names()) {
            try {
                shelf.report(saved)
                        .ifPresent(
                                output.isJson()
                                        ? report -> output.json(fields(report))
                                        : report -> addRow(trainings, report));
            } catch (BadInputException damaged) {
                output.note(String.valueOf(damaged.getMessage()));
            }
        }
        if (!output.isJson()) {
            output.table(presets);
            output.line("");
            output.table(trainings);
        }
    }

    private static Table trainingTable() {
        return new Table("Name", "Preset", "Games", "Moves", "CPU seconds", "Recent mean score", "Standard error");
    }

    private static void addRow(Table table, Report report) {
        Totals total = report.curve().total();
        Totals recent = report.curve().recent();
        table.add(
                report.name(),
                report.preset(),
                Numbers.count(total.games()),
                Numbers.count(total.moves()),
                Numbers.value(total.seconds()),
                Numbers.value(Math.rint(recent.meanScore())),
                Numbers.value(Math.rint(recent.standardError())));
    }

    private static Map<String, Object> fields(Course course) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("preset", course.preset().id());
        fields.put("game", course.learner().game());
        fields.put("megabytes", course.megabytes());
        fields.put("fits", course.fits());
        return fields;
    }

    private Map<String, Object> fields(Report report) {
        Totals total = report.curve().total();
        Totals recent = report.curve().recent();
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("name", report.name());
        fields.put("preset", report.preset());
        fields.put("games", total.games());
        fields.put("moves", total.moves());
        fields.put("seconds", total.seconds());
        fields.put("meanScore", recent.meanScore());
        fields.put("standardError", recent.standardError());
        fields.put("folder", shelf.folderOf(report.name()).toString());
        return fields;
    }
}
