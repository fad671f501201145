package plyground.ui.board;

import static org.assertj.core.api.Assertions.assertThat;
import static plyground.ui.testing.OpenWindow.ask;
import static plyground.ui.testing.OpenWindow.await;
import static plyground.ui.testing.OpenWindow.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.assertj.swing.finder.JOptionPaneFinder;
import org.assertj.swing.finder.WindowFinder;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import plyground.engine.session.OpenGame;
import plyground.ui.scene.SceneView;
import plyground.ui.testing.Nim;
import plyground.ui.testing.OpenWindow;
import plyground.ui.testing.WindowTest;

/** The window plays a game from the plugin folder without ever waiting for it. */
@WindowTest
class OutsideGameWindowTest {
    private OpenWindow window;
    private OpenGame game;
    private SceneView board;
    private List<Throwable> waits;

    @BeforeEach
    void open(@TempDir Path home) throws IOException {
        window = new OpenWindow(home);
        game = window.session().game();
        board = window.frame().robot().finder().findByName("board", SceneView.class);
        waits = Nim.install(window);
        window.start(Nim.ID, 1);
    }

    @AfterEach
    void close() {
        window.close();
        assertThat(waits).isEmpty();
    }

    @Test
    void keysTypedAheadOfItsScenesAllCountAndNoViewWaitsForIt() {
        run(() -> List.of("LEFT", "RIGHT", "LEFT", "RIGHT", "LEFT").forEach(board::press));
        awaitMove(5);

        window.explained();
        window.menu("aiMove");
        awaitMove(6);
        window.menu("replayFirst");
        window.menu("replayPlay");
        await("the replay to go on", () -> game.turn().number() >= 2);
        window.menu("replayLast");
        window.menu("copyBoard");
        window.menu("shortcuts");
        dismissQuestion();
        window.menu("whatIf");
        dismissQuestion();
        window.menu("lecture");
        var lecture = WindowFinder.findFrame("lecture").using(window.frame().robot());
        lecture.button("earlierMove").click();
        awaitMove(5);
        lecture.button("leaveLecture").click();

        window.menu("editPosition");
        DialogFixture editor =
                WindowFinder.findDialog("positionEditor").using(window.frame().robot());
        editor.textBox("positionText").setText("many");
        await(
                "the refusal",
                () -> editor.textBox("positionProblem").target().getText().contains("Write left"));
        editor.textBox("positionText").setText("7/2/true");
        await("the position", () -> editor.button("usePosition").target().isEnabled());
        editor.button("usePosition").click();
        await("the new game", () -> board.scene().description().matches("[78]/2/false"));
    }

    @Test
    void aPictureThatHangsHoldsUpNeitherTheWindowNorTheNextGame() {
        window.startAt(Nim.ID, "666/0/false");
        run(() -> board.press("LEFT"));
        assertThat(ask(game.inquirer()::isWaiting)).isTrue();

        window.startAt("2048", "0,0,0,2/0,0,0,0/0,0,0,0/0,0,0,0");
        assertThat(window.moveNumber())
                .as("a key that was meant for the other game")
                .isZero();
        run(() -> board.press("DOWN"));
        assertThat(window.moveNumber()).isOne();
    }

    private void awaitMove(int number) {
        await(
                "move " + number,
                () -> game.turn().number() == number
                        && board.scene().description().equals(game.state().position()));
    }

    private void dismissQuestion() {
        JOptionPaneFinder.findOptionPane()
                .withTimeout(60_000)
                .using(window.frame().robot())
                .okButton()
                .click();
    }
}
