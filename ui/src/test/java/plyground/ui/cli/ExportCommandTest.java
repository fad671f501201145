package plyground.ui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportCommandTest {
    private static final String CROWDED = "2,16,128,512/8,8,16,128/2,4,8,64/2,2,4,32";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"tree.svg", "tree.tex", "TREE.DOT"})
    void aTreeHasItsValuesUnlessTheyAreHidden(String name) throws IOException {
        Path file = folder.resolve(name);
        assertThat(CliRun.of("export", "--position", CROWDED, "--out", file).status())
                .isZero();
        assertThat(Files.readString(file)).containsPattern("[> \"]341\\.2[<}\"]");

        assertThat(CliRun.of("export", "--position", CROWDED, "--out", file, "--hide-values")
                        .status())
                .isZero();
        assertThat(Files.readString(file))
                .doesNotContainPattern("[> \"](341\\.2|500\\.7)[<}\"]")
                .contains("?");
    }

    @Test
    void writesABoardAndABreakdown() throws IOException {
        Path board = folder.resolve("board.png");
        CliRun.of("export", "--position", CROWDED, "--what", "board", "--out", board);
        assertThat(ImageIO.read(board.toFile()).getWidth()).isEqualTo(840);

        Path table = folder.resolve("why.svg");
        CliRun.of("export", "--position", CROWDED, "--what", "breakdown", "--out", table);
        assertThat(Files.readString(table)).contains(">+2.63<", ">−2.55<", ">+0.27<");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "tree.pdf | --seed=1 | must end in .svg",
                "board.dot | --what=board | Only a tree",
                "tree.svg | --levels=0 | 1 or more",
                "tree.svg | --position=2,4,2/4,2,4/2,4,2 | The game is over"
            })
    void badInputGetsOneMessageAndNoFile(String name, String option, String message) {
        CliRun run = CliRun.of("export", "--out", folder.resolve(name), option);
        assertThat(run.status()).isEqualTo(Cli.BAD_INPUT);
        assertThat(run.err()).contains(message).hasLineCount(1);
        assertThat(folder).isEmptyDirectory();
    }
}
