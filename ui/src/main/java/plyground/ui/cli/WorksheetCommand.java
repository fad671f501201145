package plyground.ui.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import plyground.api.BadInputException;
import plyground.engine.files.AtomicFiles;
import plyground.engine.plugins.Catalog;
import plyground.ui.worksheet.Exercise;
import plyground.ui.worksheet.Worksheet;

/** Writes exercises and their answer keys. */
@Command(name = "worksheet")
final class WorksheetCommand implements Runnable {
    private static final int MOST_COPIES = 1_000;
    private static final int MOST_EXERCISES = 40;

    @Option(names = "--seed", paramLabel = "N")
    long seed = 1;

    @Option(names = "--copies", paramLabel = "N")
    int copies = 1;

    @Option(names = "--kind", paramLabel = "KIND", split = ",")
    List<String> kinds = new ArrayList<>();

    @Option(names = "--out", paramLabel = "DIR")
    Path out = Path.of("worksheets");

    @Mixin
    final Output output = new Output();

    @Override
    public void run() {
        if (copies < 1 || copies > MOST_COPIES) {
            throw new BadInputException("--copies must be from 1 to " + MOST_COPIES + ", not " + copies + ".");
        }
        if (kinds.size() > MOST_EXERCISES) {
            throw new BadInputException("A sheet holds at most " + MOST_EXERCISES + " exercises.");
        }
        Catalog catalog = Catalog.builtIn();
        for (int copy = 0; copy < copies; copy++) {
            write(Worksheet.draw(seed + copy, kinds.isEmpty() ? Exercise.kinds() : kinds, catalog));
        }
    }

    /** The keys get a folder of their own, so that the sheets can be handed out without them. */
    private void write(Worksheet sheet) {
        Path questions = out.resolve("sheets").resolve("sheet-" + sheet.seed() + ".html");
        Path answers = out.resolve("keys").resolve("key-" + sheet.seed() + ".html");
        AtomicFiles.writeString(questions, sheet.questions());
        AtomicFiles.writeString(answers, sheet.answers());
        if (output.isJson()) {
            Map<String, Object> fields = new LinkedHashMap<>();
            fields.put("seed", sheet.seed());
            fields.put("sheet", questions.toString());
            fields.put("key", answers.toString());
            output.json(fields);
        } else {
            output.line("Wrote " + questions + " and " + answers);
        }
    }
}
