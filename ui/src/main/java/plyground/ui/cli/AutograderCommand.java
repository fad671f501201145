package plyground.ui.cli;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import plyground.engine.grade.Assignment;
import plyground.engine.grade.Autograder;
import plyground.engine.grade.Grader;
import plyground.engine.grade.Parcel;
import plyground.engine.host.PluginHost;

/** Makes an assignment's zip for Gradescope. */
@Command(name = "autograder")
final class AutograderCommand implements Runnable {
    @Parameters(paramLabel = "ASSIGNMENT", descriptionKey = "assignment")
    private Path assignmentFile = Path.of("");

    @Option(names = "--out", paramLabel = "ZIP", required = true)
    private Path out = Path.of("");

    @Mixin
    final PluginOptions plugins = new PluginOptions();

    @Mixin
    final Output output = new Output();

    @Override
    public void run() {
        Parcel.checkName(out);
        Assignment assignment = Assignment.read(assignmentFile);
        try (PluginHost host = new PluginHost(plugins.folder())) {
            plugins.load(host);
            Autograder.write(new Grader(assignment, host), Parcel.runningJar(), out);
        }
        output.wrote(out, ", for Gradescope. It holds the hidden tests, so keep it from students.");
    }
}
