package plyground.ui.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import plyground.engine.grade.SampleAssignment;
import plyground.engine.plugins.Catalog;
import plyground.engine.scaffold.Project;
import plyground.engine.scaffold.Template;

/** Writes something to start from. Each subcommand writes one kind. */
@Command(
        name = "new",
        subcommands = {
            NewCommand.NewStrategy.class,
            NewCommand.NewHeuristic.class,
            NewCommand.NewGame.class,
            NewCommand.NewAssignment.class
        })
final class NewCommand {
    /** Writes a Maven project. */
    abstract static class NewProject {
        @Parameters(paramLabel = "DIR", descriptionKey = "newFolder")
        @Nullable
        Path folder;

        @Mixin
        final Output output = new Output();

        void write(Template template, GameOption game) {
            Catalog catalog = Catalog.builtIn();
            Project project = Project.write(
                    template,
                    Objects.requireNonNull(folder),
                    catalog,
                    game.variant(catalog).game());
            if (output.isJson()) {
                Map<String, Object> fields = new LinkedHashMap<>();
                fields.put("id", project.name());
                fields.put("source", project.source().toString());
                output.json(fields);
            } else {
                output.line("Wrote " + project.source() + ", with a test and a README.");
                output.line("Open " + folder + " in your IDE, or run \"mvn package\" there.");
            }
        }
    }

    @Command(name = "strategy")
    static final class NewStrategy extends NewProject implements Runnable {
        @Mixin
        final GameOption game = new GameOption();

        @Override
        public void run() {
            write(Template.STRATEGY, game);
        }
    }

    @Command(name = "heuristic")
    static final class NewHeuristic extends NewProject implements Runnable {
        @Mixin
        final GameOption game = new GameOption();

        @Override
        public void run() {
            write(Template.HEURISTIC, game);
        }
    }

    @Command(name = "game")
    static final class NewGame extends NewProject implements Runnable {
        @Override
        public void run() {
            write(Template.GAME, new GameOption());
        }
    }

    @Command(name = "assignment")
    static final class NewAssignment implements Runnable {
        @Parameters(paramLabel = "DIR", descriptionKey = "folder")
        private Path folder = Path.of("");

        @Mixin
        final Output output = new Output();

        @Override
        public void run() {
            Path file = SampleAssignment.write(folder);
            output.wrote(file, ". It holds hidden tests, so keep it from students.");
        }
    }
}
