package plyground.engine.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CsvTest {
    @Test
    void textCannotBecomeAFormulaAndNumbersStayNumbers(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("table.csv");
        Csv.write(
                file,
                List.of("name", "mark"),
                Stream.of(
                        List.of("=1+1", -2),
                        List.of(" @sum", 1e-7),
                        List.of("a;-b", Double.NaN),
                        List.of("Zoë \"Z\", Jean-Luc", 2.0)));
        assertThat(Files.readAllLines(file))
                .containsExactly(
                        "name,mark", "'=1+1,-2", "' @sum,0.0000001", "a;'-b,", "\"Zoë \"\"Z\"\", Jean-Luc\",2");
    }
}
