package plyground.ui.grade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import plyground.ui.cli.Cli;
import plyground.ui.cli.CliRun;

/** A slip in the teacher's own opponent must not pass for a student's result. */
class TeachersPluginsTest {
    private static final String ASSIGNMENT = """
            version = 1
            title = "Duel"
            game = "tictactoe"
            [[test]]
            name = "Wins"
            kind = "score"
            points = 10
            hidden = false
            opponent = "Rival"
            games = 2
            seed = 1
            thresholds = [90]
            """;

    @TempDir
    private Path temp;

    @BeforeEach
    void setUpAClassOfOne() throws IOException {
        Files.writeString(temp.resolve("duel.toml"), ASSIGNMENT);
        writeStrategy("class/ann", "Mine", "");
    }

    @Test
    void anOpponentThatFailsGivesNoWins() throws IOException {
        writeStrategy("plugins", "Rival", "state.moves().get(99);");

        grade();

        assertThat(temp.resolve("marks/grades.csv")).content().contains("ann,0,10");
        assertThat(temp.resolve("marks/teacher/ann.html")).content().contains("Could not be graded", "Rival failed");
    }

    @Test
    void oneThatNeedsTrustIsRefusedBeforeAnyoneIsGraded() throws IOException {
        writeStrategy("plugins", "Rival", "System.getenv();");

        CliRun run = grade();

        assertThat(run.status()).isEqualTo(Cli.BAD_INPUT);
        assertThat(run.err()).contains("Rival.java cannot run beside a submission");
    }

    private CliRun grade() {
        return CliRun.of(
                "grade",
                temp.resolve("duel.toml"),
                temp.resolve("class"),
                "--out",
                temp.resolve("marks"),
                "--plugins",
                temp.resolve("plugins"),
                "--trust",
                "Rival.java");
    }

    private void writeStrategy(String folder, String name, String first) throws IOException {
        Files.writeString(
                Files.createDirectories(temp.resolve(folder)).resolve(name + ".java"), """
                import plyground.api.*;
                public class %s implements Strategy<State> {
                    public java.util.Optional<Needs> needs() {
                        return java.util.Optional.of(Needs.TURNS);
                    }

                    public Move choose(State state, Context context) {
                        %s
                        return state.moves().get(0);
                    }
                }
                """.formatted(name, first));
    }
}
