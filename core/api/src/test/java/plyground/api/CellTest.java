package plyground.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CellTest {
    @Test
    void aCellIsFoundByItsName() {
        for (int row = 0; row < 99; row++) {
            Cell cell = new Cell(row, row % 26);
            assertThat(Cell.named(cell.name())).contains(cell);
        }
        assertThat(Cell.named("b3")).contains(new Cell(2, 1));
        assertThat(Stream.of("", "A", "A0", "A01", "A100", "3B"))
                .allMatch(name -> Cell.named(name).isEmpty());
    }
}
