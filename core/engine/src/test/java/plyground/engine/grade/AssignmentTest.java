package plyground.engine.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import plyground.api.BadInputException;
import plyground.engine.host.PluginHost;

class AssignmentTest {
    private static final String SOUND = """
            version = 1
            title = "T"
            game = 2048
            [[test]]
            name = "Plays"
            kind = "score"
            points = 1.5
            hidden = false
            games = 2
            seed = 9000000000000000001
            thresholds = 100
            [[test]]
            name = "Finds"
            kind = "positions"
            points = 2
            hidden = true
            positions = [{ position = "2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0", moves = "Right" }]
            """;

    @TempDir
    Path temp;

    @Test
    void eachSampleHasItsOwnSecretsAndItsVisiblePartHasNone() throws IOException {
        Assignment one = Assignment.read(SampleAssignment.write(temp.resolve("one")));
        Assignment two = Assignment.read(SampleAssignment.write(temp.resolve("two")));
        assertThat(one.maxScore()).isEqualTo(100);
        assertThat(one.tests().stream().filter(Criterion::hidden)).hasSize(3).doesNotContainAnyElementsOf(two.tests());
        assertThat(one.visibleToml()).isEqualTo(two.visibleToml()).doesNotContain("#");
        assertThat(read(one.visibleToml()).tests()).isEqualTo(one.visiblePart().tests());
        assertThatThrownBy(() -> SampleAssignment.write(temp.resolve("one"))).hasMessageContaining("there already");
    }

    @Test
    void aFileFromWindowsReadsTheSame() throws IOException {
        assertThat(read("\uFEFF" + SOUND.replace("\n", "\r\n")).tests())
                .isEqualTo(read(SOUND).tests())
                .first()
                .extracting(test -> ((Goal.Score) test.goal()).seed())
                .isEqualTo(9_000_000_000_000_000_001L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            version = 1      | version = 2         | later version
            title = "T"      | title = “T”         | line 2: it is not TOML
            hidden = true    | hiden = true        | test 2 (Finds): there is no key "hiden"
            hidden = true    | ``                  | write hidden = true or hidden = false
            hidden = true    | hidden = "yes"      | write hidden = true or hidden = false
            kind = "score"   | kind = "speed"      | kind must be agreement, positions or score
            points = 2       | points = -2         | points must be a number from 0
            points = 2       | points = nan        | points must be a number from 0
            games = 2        | games = 0           | games must be a whole number from 1
            name = "Finds"   | name = "plays"      | a column of that name already
            name = "Finds"   | name = "Score"      | a column of that name already
            game = 2048      | game = "chess"      | There is no game "chess"
            game = 2048      | game = "tictactoe"  | needs an opponent
            "Right"          | "left"              | "Finds": Position 1: "left" is not legal
            2,0,0,0/         | 3,0,0,0/            | "Finds": Position 1:
            """)
    void aSlipGetsAMessageThatSaysWhere(String sound, String slip, String message) {
        try (PluginHost host = new PluginHost(temp.resolve("plugins"))) {
            assertThatThrownBy(() -> new Grader(read(SOUND.replace(sound, slip)), host))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining(message);
        }
    }

    @Test
    void aHiddenSeedCannotBeShortOrNextToAVisibleOne() {
        String hidden = SOUND + """
                [[test]]
                name = "Secret"
                kind = "score"
                points = 1
                hidden = true
                games = 1
                thresholds = 1
                seed =\
                """;
        assertThatThrownBy(() -> read(hidden + "42")).hasMessageContaining("15 digits or more");
        assertThatThrownBy(() -> read(hidden + "9000000000000000002")).hasMessageContaining("cannot share");
    }

    @Test
    void studentsFilesAreDistinctAndLegalEverywhere() {
        assertThat(FileNames.of(List.of("Ann Lee", "ann/lee", "../..", "CON", "=1+1")))
                .containsExactly("Ann-Lee", "ann-lee-2", "student", "student-2", "1-1");
    }

    private Assignment read(String text) throws IOException {
        return Assignment.read(Files.writeString(temp.resolve("a.toml"), text));
    }
}
