package plyground.ui.board;

import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_BACK_SPACE;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_UP;
import static java.awt.event.KeyEvent.VK_W;
import static org.assertj.core.api.Assertions.assertThat;
import static plyground.ui.testing.OpenWindow.ask;
import static plyground.ui.testing.OpenWindow.await;
import static plyground.ui.testing.OpenWindow.run;

import java.awt.Point;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import plyground.api.Result;
import plyground.api.scene.Area;
import plyground.api.scene.Control;
import plyground.engine.plugins.Spec;
import plyground.ui.scene.ScenePainter;
import plyground.ui.scene.SceneView;
import plyground.ui.testing.OpenWindow;
import plyground.ui.testing.WindowTest;

/** Plays Golem Duel to its end, with the real keyboard and mouse. */
@WindowTest
class DuelWindowTest {
    @TempDir
    Path home;

    @Test
    void programsAreLaidByKeysAndByClicksUntilTheDuelIsWon() {
        try (OpenWindow window = new OpenWindow(home)) {
            // Bolt is cornered and never attacks, so Anvil wins whatever is drawn.
            window.startAt("golem", "..../..../...#/.... A4E D4N-c r7");
            run(() -> window.session().seats().setStrategy(1, Spec.parse("spar:mood=cautious")));
            SceneView board = window.frame().robot().finder().findByName("board", SceneView.class);

            await("the hand", () -> control(board, "Lay Forward").isPresent());
            window.frame().robot().pressAndReleaseKeys(VK_W, VK_BACK_SPACE, VK_W, VK_A, VK_A, VK_UP, VK_ENTER);
            await("round 8", () -> window.session().game().state().position().endsWith("r8"));

            for (String label : List.of("Lay Forward", "Lay Attack", "Lay Attack", "Lay Wait", "Run the program")) {
                await(label, () -> !board.isAnimating() && control(board, label).isPresent());
                window.frame().robot().click(board, ask(() -> middle(board, label)));
            }
            await("the end", () -> window.session().game().state().isOver() && !board.isAnimating());
            assertThat(window.state().result(0)).isEqualTo(Result.WON);
            assertThat(window.frame().textBox("logText").text())
                    .contains("Anvil drives forward to B4.", "Anvil attacks Bolt.", "Anvil wins.");
        }
    }

    private static Optional<Control> control(SceneView board, String label) {
        return board.scene().controls().stream()
                .filter(control -> control.label().equals(label))
                .findFirst();
    }

    private static Point middle(SceneView board, String label) {
        Area area = control(board, label).orElseThrow().area();
        Point onScreen = new Point();
        ScenePainter.transform(board.scene(), new Rectangle(board.getSize()))
                .transform(new Point((int) area.centerX(), (int) area.centerY()), onScreen);
        return onScreen;
    }
}
