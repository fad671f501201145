package plyground.ui.tree;

import static java.awt.event.KeyEvent.VK_RIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static plyground.ui.testing.OpenWindow.ask;
import static plyground.ui.testing.OpenWindow.await;
import static plyground.ui.testing.OpenWindow.run;

import java.awt.Color;
import java.nio.file.Path;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.fixture.JFileChooserFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import plyground.api.State;
import plyground.api.scene.Shape;
import plyground.ui.scene.SceneView;
import plyground.ui.testing.OpenWindow;
import plyground.ui.testing.WindowTest;

/** A teacher's first few minutes, from one end of the window to the other. */
@WindowTest
class TourTest {
    @Test
    void playHintOpenAChanceNodeSaveLoadStepBackAndSwitchTheme(@TempDir Path home) {
        Path file = home.resolve("week 3.json");
        try (OpenWindow window = new OpenWindow(home)) {
            TreeDriver tree = new TreeDriver(window);
            tree.search("2048", TreeDriver.CROWDED, "expectimax");
            State start = window.state();
            tree.robot.pressAndReleaseKeys(VK_RIGHT);
            await("the move", () -> window.session().game().turn().number() == 1);
            State played = window.state();
            tree.shown();

            window.frame().toggleButton("hint").click();
            SceneView board = tree.robot.finder().findByName("board", SceneView.class);
            assertThat(ask(board::scene).shapes()).hasAtLeastOneElementOfType(Shape.Arrow.class);

            int outcomes = ask(() -> tree.values(2).size());
            tree.click(tree.cards(1).get(1).badge());
            await("the chance node to open", () -> tree.values(2).size() > outcomes);

            choose(window, "save", file);
            window.start("merge", 1);
            choose(window, "open", file);
            assertThat(window.state()).isEqualTo(played);

            window.frame().button("replayBack").click();
            assertThat(window.state()).isEqualTo(start);
            assertThat(window.explained().decision().move().notation()).isEqualTo("right");

            window.menu("theme.dark");
            Color canvas = ask(() -> window.workbench().frame().getContentPane().getBackground());
            assertThat(canvas.getGreen()).isLessThan(64);
        }
    }

    private static void choose(OpenWindow window, String command, Path file) {
        window.menu(command);
        JFileChooserFixture chooser = JFileChooserFinder.findFileChooser()
                .withTimeout(60_000)
                .using(window.frame().robot());
        chooser.fileNameTextBox().setText(file.toString());
        run(chooser.approveButton().target()::doClick);
        await(command, () -> window.workbench().frame().getTitle().startsWith("week 3.json"));
    }
}
