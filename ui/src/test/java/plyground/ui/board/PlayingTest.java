package plyground.ui.board;

import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_D;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_UP;
import static java.awt.event.KeyEvent.VK_W;
import static org.assertj.core.api.Assertions.assertThat;
import static plyground.ui.testing.OpenWindow.ask;
import static plyground.ui.testing.OpenWindow.await;

import java.nio.file.Path;
import java.util.List;
import org.assertj.swing.fixture.JOptionPaneFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import plyground.api.State;
import plyground.api.scene.Shape;
import plyground.engine.record.Turn;
import plyground.engine.session.Finding;
import plyground.ui.scene.SceneView;
import plyground.ui.testing.OpenWindow;
import plyground.ui.testing.WindowTest;
import plyground.ui.theme.Theme;

@WindowTest
class PlayingTest {
    @TempDir
    Path home;

    @Test
    void everyKeyOfAFastBurstIsPlayed() {
        try (OpenWindow window = new OpenWindow(home)) {
            window.startAt("2048", "0,0,0,0,0,0/0,64,0,0,0,0/0,0,128,0,0,0/0,0,0,256,0,0/0,0,0,0,0,0/0,0,0,0,0,0");
            window.frame().robot().settings().delayBetweenEvents(0);
            window.frame().robot().pressAndReleaseKeys(VK_LEFT, VK_UP, VK_RIGHT, VK_DOWN, VK_A, VK_W, VK_D, VK_S);

            await("eight moves", () -> window.session().game().turn().number() == 8);
            List<Turn> line = ask(() -> window.session().game().line());
            assertThat(line.subList(1, 9))
                    .extracting(Turn::move)
                    .containsExactly("left", "up", "right", "down", "left", "up", "right", "down");
        }
    }

    @Test
    void aHintShowsTheMoveAlreadyFoundAndGoesWithThePosition() {
        try (OpenWindow window = new OpenWindow(home)) {
            window.start("2048", 1);
            Finding.Explained found = window.explained();
            SceneView board = window.frame().robot().finder().findByName("board", SceneView.class);

            window.frame().toggleButton("hint").click();
            assertThat(ask(board::scene).shapes()).hasAtLeastOneElementOfType(Shape.Arrow.class);
            assertThat(window.explained()).isSameAs(found);

            window.frame().button("aiMove").click();
            await("the move", () -> window.session().game().turn().number() == 1);
            assertThat(ask(() -> window.session().game().turn().move()))
                    .isEqualTo(found.decision().move().notation());
            assertThat(ask(board::scene).shapes()).doesNotHaveAnyElementsOfTypes(Shape.Arrow.class);
        }
    }

    @Test
    void aWinCanBePlayedOnAndTheBestScoreAndThemeAreRemembered() {
        try (OpenWindow window = new OpenWindow(home)) {
            window.startAt("2048", "1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
            window.frame().robot().pressAndReleaseKeys(VK_LEFT);
            window.frame().label("notice").requireText("You reached 2048!");
            window.frame().button("keepGoing").click();
            window.frame().robot().pressAndReleaseKeys(VK_DOWN);
            assertThat(window.moveNumber()).isEqualTo(2);
            window.menu("theme.dark");
        }
        OpenWindow.run(Theme.CLASSIC::apply);
        try (OpenWindow window = new OpenWindow(home)) {
            assertThat(window.frame().label("best").text()).contains("2,048");
            assertThat(Theme.current()).isEqualTo(Theme.DARK);
        }
    }

    @Test
    void aSeedTypedTwiceGivesTheSameGame() {
        try (OpenWindow window = new OpenWindow(home)) {
            window.start("2048", 42);
            State seeded = window.state();
            window.start("2048", 43);

            window.menu("newGameWith");
            JOptionPaneFixture dialog = window.frame().optionPane();
            dialog.textBox("seed").enterText("42");
            dialog.okButton().click();

            await(
                    "the new game",
                    () -> window.session().game().record().referee().seed() == 42);
            assertThat(window.state()).isEqualTo(seeded);
        }
    }
}
