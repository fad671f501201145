package plyground.tree;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import plyground.api.scene.Action;

class TreeEditorTest {
    private final TreeGame game = new TreeGame();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            max(1, 2)            | DOWN 4 2 MINUS RIGHT 7 PERIOD | max(-42, 8)
            max(7, 0)            | DOWN MINUS 5 RIGHT MINUS 1 2  | max(-5, -12)
            max(7, 0)            | DOWN MINUS RIGHT 3            | max(-7, 3)
            max(1, 2)            | DOWN N B                      | max(min(1, 1, 0), 2)
            max(1, 2, 3)         | DOWN RIGHT DELETE             | max(1, 3)
            max(min(1, 2), 3)    | DOWN L 5 6 BACK_SPACE         | max(5, 3)
            max(min(1, 2))       | DOWN C DOWN R                 | max(chance(0.4: 1, 0.6: 2))
            max(chance(1, 2, 3)) | DOWN DOWN P                   | max(chance(0.4: 1, 0.3: 2, 0.3: 3))
            max(chance(1, 2, 3)) | DOWN DOWN R                   | max(chance(0.3: 1, 0.35: 2, 0.35: 3))
            max(1, 2)            | N                             | max(min(1, 2))
            """)
    void keysEditTheTree(String start, String keys, String edited) {
        TreePosition position = game.parse(start);
        String draft = "";
        for (String key : keys.split(" ", -1)) {
            Action action = game.picture().editor(position, draft).orElseThrow().controls().stream()
                    .filter(control -> control.keys().contains(key))
                    .findFirst()
                    .orElseThrow()
                    .action();
            if (action instanceof Action.Edit edit) {
                position = game.parse(edit.position());
                draft = edit.draft();
            } else {
                draft = ((Action.Draft) action).text();
            }
        }
        assertThat(position.position()).isEqualTo(edited);
    }
}
