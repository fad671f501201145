package plyground.ui.board;

import static java.awt.event.KeyEvent.VK_1;
import static java.awt.event.KeyEvent.VK_2;
import static java.awt.event.KeyEvent.VK_B;
import static java.awt.event.KeyEvent.VK_ENTER;
import static org.assertj.core.api.Assertions.assertThat;
import static plyground.ui.testing.OpenWindow.ask;
import static plyground.ui.testing.OpenWindow.await;

import java.awt.Point;
import java.awt.Rectangle;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import plyground.api.Result;
import plyground.api.scene.Action;
import plyground.api.scene.Area;
import plyground.ui.scene.ScenePainter;
import plyground.ui.scene.SceneView;
import plyground.ui.testing.OpenWindow;
import plyground.ui.testing.WindowTest;

/** Plays Number Merge, tic-tac-toe and a small tree to their ends, with the real mouse and keyboard. */
@WindowTest
class SmallGamesTest {
    @TempDir
    Path home;

    @Test
    void numberMergeIsPlayedByKeysAndClicksUntilTheBoardIsFull() {
        try (OpenWindow window = new OpenWindow(home)) {
            window.startAt("merge", "61666/10266/66666/66666/66666 next=1");
            window.frame().robot().pressAndReleaseKeys(VK_B, VK_2, VK_ENTER);
            await("the chain", () -> window.session().game().state().score() == 2);
            assertThat(window.state().position()).startsWith("6,0,6,6,6/0,3,0,6,6/");

            clickToTheEnd(window);
            assertThat(window.frame().label("best").text())
                    .contains(Long.toString(window.state().score()));
        }
    }

    @Test
    void theComputerWinsTicTacToeAgainstCarelessPlay() {
        try (OpenWindow window = new OpenWindow(home)) {
            window.start("tictactoe", 1);
            clickToTheEnd(window);
            assertThat(window.state().result(0)).isEqualTo(Result.LOST);
        }
    }

    @Test
    void aPrunedMovesBoundIsNotWrittenOnTheBoardAsItsValue() {
        try (OpenWindow window = new OpenWindow(home)) {
            window.startAt("tree", "max(min(5, 9), min(4, 1))");
            window.useStrategy("alphabeta");
            window.explained();
            SceneView board = window.frame().robot().finder().findByName("board", SceneView.class);
            assertThat(ask(board::scene).shapes().toString()).contains("a1: 5").doesNotContain("a2: 4");
        }
    }

    @Test
    void minAnswersWithItsSmallestLeaf() {
        try (OpenWindow window = new OpenWindow(home)) {
            window.startAt("tree", "max(min(12, 3, 8), min(2, 4, 6))");
            window.frame().robot().pressAndReleaseKeys(VK_1);
            await("a leaf", () -> window.session().game().state().isOver());
            assertThat(window.state().position()).endsWith("after b2");
        }
    }

    /** Clicks the first legal move each time that the board offers one. */
    private static void clickToTheEnd(OpenWindow window) {
        SceneView board = window.frame().robot().finder().findByName("board", SceneView.class);
        while (true) {
            await(
                    "a turn",
                    () -> window.session().game().state().isOver()
                            || (!board.isAnimating()
                                    && !board.scene().controls().isEmpty()));
            if (window.state().isOver()) {
                return;
            }
            int before = window.moveNumber();
            window.frame().robot().click(board, ask(() -> firstMove(board)));
            await("the move", () -> window.session().game().turn().number() > before);
        }
    }

    private static Point firstMove(SceneView board) {
        Area area = board.scene().controls().stream()
                .filter(control -> control.action() instanceof Action.Play)
                .findFirst()
                .orElseThrow()
                .area();
        Point onScreen = new Point();
        ScenePainter.transform(board.scene(), new Rectangle(board.getSize()))
                .transform(new Point((int) area.centerX(), (int) area.centerY()), onScreen);
        return onScreen;
    }
}
