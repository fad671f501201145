package plyground.ui.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static plyground.ui.testing.OpenWindow.ask;
import static plyground.ui.testing.OpenWindow.await;
import static plyground.ui.testing.OpenWindow.run;

import java.awt.Image;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JPopupMenu;
import javax.swing.JTextArea;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.finder.WindowFinder;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import plyground.api.explain.Node;
import plyground.ui.diagram.Diagram;
import plyground.ui.testing.OpenWindow;
import plyground.ui.testing.WindowTest;

@WindowTest
class TreeViewTest {
    @TempDir
    Path home;

    @Test
    void opensOnTheBestLineAndKeepsWhatTheUserOpensForTheSamePosition() {
        try (OpenWindow window = new OpenWindow(home)) {
            TreeDriver tree = new TreeDriver(window);
            tree.search("2048", TreeDriver.CROWDED, "expectimax:depth=2");
            assertThat(tree.values(1)).containsExactly("501", "500.7", "479", "341.2");
            assertThat(tree.text("tree.arithmetic").getText())
                    .isEqualTo("0.45 × 501 + 0.05 × 498.2 + 0.45 × 501 + 0.05 × 503 = 501");
            assertThat(tree.canvas.getAccessibleContext().getAccessibleDescription())
                    .contains("Right, chance node, 501, best");

            tree.click(tree.cards(1).get(1).badge());
            await("the chance node to open", () -> tree.values(2).size() == 6 && tree.canvas.isFocusOwner());
            tree.robot.pressAndReleaseKeys(KeyEvent.VK_RIGHT, KeyEvent.VK_DOWN);
            await("the second outcome", () -> tree.selectedRoute().equals(List.of("up", "4@A4")));
            assertThat(window.moveNumber()).isZero();

            window.useStrategy("expectimax:depth=3");
            tree.shown();
            assertThat(tree.values(2)).hasSize(6);
            assertThat(tree.selectedRoute()).containsExactly("up", "4@A4");

            tree.robot.pressAndReleaseKeys(KeyEvent.VK_LEFT, KeyEvent.VK_SPACE);
            await("the chance node to fold", () -> tree.values(2).size() == 4);

            OpenWindow.run(() -> tree.canvas.pan(-5000, 0));
            window.useStrategy("expectimax:depth=1");
            tree.shown();
            assertThat(OpenWindow.ask(
                            () -> tree.canvas.onScreen(tree.cards(0).getFirst().area()).x))
                    .isPositive();

            JTextArea failure = tree.text("tree.failure");
            window.useStrategy("expectimax:heuristic=nonesuch");
            await("the failure", () -> failure.getText().contains("nonesuch"));
            window.startAt("2048", "2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2");
            window.frame().label("tree.notice").requireText("The game is over.*");
            window.frame().button("stepInto").requireDisabled();
        }
    }

    @Test
    void hiddenValuesDoNotGiveTheCutsAway() {
        try (OpenWindow window = new OpenWindow(home)) {
            TreeDriver tree = new TreeDriver(window);
            tree.search("tree", TreeDriver.TEXTBOOK, "alphabeta");
            window.menu("hideValues");
            await("hidden values", () -> tree.values(1).equals(List.of("?", "?", "?")));
            assertThat(tree.values(2)).containsOnly("?");
            assertThat(tree.cards(2)).noneMatch(card -> card.node().status() == Node.Status.PRUNED);

            for (int i = 0; i < 6; i++) {
                window.menu("revealNext");
            }
            assertThat(tree.values(2)).startsWith("3", "12", "8", "2", "pruned", "?");
        }
    }

    @Test
    void aHiddenPrunedNodeHasBranchesLikeAnyOther() {
        try (OpenWindow window = new OpenWindow(home)) {
            TreeDriver tree = new TreeDriver(window);
            tree.search("tree", "max(min(max(5, 6), max(7, 4)), min(max(1, 2), max(8, 9, 3)))", "alphabeta");
            assertThat(tree.values(3)).hasSize(6);
            window.menu("hideValues");
            await("hidden values", () -> tree.values(1).equals(List.of("?", "?")));
            assertThat(tree.values(3)).hasSize(9).containsOnly("?");
            assertThat(tree.cards(3)).noneMatch(card -> card.node().status() == Node.Status.PRUNED);

            for (int i = 0; i < 10; i++) {
                window.menu("revealNext");
            }
            assertThat(tree.values(2)).endsWith("?");
            window.menu("revealNext");
            assertThat(tree.values(2)).endsWith("pruned");
            assertThat(tree.values(3)).endsWith("2", "pruned", "pruned", "pruned");
            assertThat(tree.values(1)).endsWith("?");
        }
    }

    @Test
    void onlyANodeBelowTheCandidatesCallsForTheTermsAndOnlyForItsPosition() {
        try (OpenWindow window = new OpenWindow(home)) {
            TreeDriver tree = new TreeDriver(window);
            for (String game : List.of("golem", "merge", "2048")) {
                window.start(game, 3);
                tree.shown();
                window.frame().toggleButton("compare").requireSelected();
            }
            var below = tree.cards(2).getFirst().twig();
            run(() -> tree.exploration.select(below));
            window.frame().toggleButton("terms").requireSelected();
            run(() -> window.session()
                    .playByHand(window.session().game().state().moves().getFirst()));
            window.frame().toggleButton("compare").requireSelected();
        }
    }

    @Test
    void aLectureIsDrivenByTheClickerAndQuizzesTheClass() {
        try (OpenWindow window = new OpenWindow(home)) {
            TreeDriver tree = new TreeDriver(window);
            tree.search("tree", TreeDriver.TEXTBOOK, "minimax");
            window.menu("hideValues");
            await("hidden values", () -> tree.values(1).equals(List.of("?", "?", "?")));
            assertThat(tree.cards(1)).noneMatch(Diagram.Card::best);
            assertThat(tree.text("tree.arithmetic").getText()).isEmpty();

            window.menu("lecture");
            FrameFixture lecture =
                    WindowFinder.findFrame("lecture").withTimeout(60_000).using(tree.robot);
            await("the lecture to have the focus", () -> lecture.target().isFocused());
            tree.robot.pressAndReleaseKeys(KeyEvent.VK_PAGE_DOWN, KeyEvent.VK_PAGE_DOWN);
            await("two values", () -> tree.values(1).equals(List.of("3", "2", "?")));
            tree.robot.pressAndReleaseKeys(KeyEvent.VK_PAGE_UP);
            await("one value", () -> tree.values(1).equals(List.of("3", "?", "?")));

            JPopupMenu menu = ask(lecture.button("lecture.menu").target()::getComponentPopupMenu);
            tree.robot.pressAndReleaseKeys(KeyEvent.VK_F10);
            await("the menu", menu::isShowing);
            tree.robot.pressAndReleaseKeys(KeyEvent.VK_ESCAPE);
            await("the menu to close", () -> !menu.isShowing());
            lecture.requireVisible();

            lecture.toggleButton("quiz").click();
            lecture.textBox("quiz.answer").enterText("6\n");
            awaitVerdict(
                    lecture,
                    "✗ Not quite: it is worth 2, not 6. That is the largest branch, but a min node takes the smallest.");
            lecture.button("quiz.next").click();
            lecture.textBox("quiz.answer").enterText("2,0\n");
            awaitVerdict(lecture, "✓ Right: it is worth 2.");
            lecture.button("quiz.next").click();
            lecture.button("quiz.move.a1").click();
            awaitVerdict(lecture, "✓ Right: a1, which is worth 3.");

            tree.robot.pressAndReleaseKeys(KeyEvent.VK_F7);
            tree.awaitStep(0);
            tree.robot.pressAndReleaseKeys(KeyEvent.VK_PAGE_DOWN);
            tree.awaitStep(1);
            tree.robot.pressAndReleaseKeys(KeyEvent.VK_ESCAPE);
            await("the lecture to end", () -> !lecture.target().isShowing());
        }
    }

    @Test
    void theVisibleTreeIsSavedAndTheBoardIsCopied() throws Exception {
        try (OpenWindow window = new OpenWindow(home)) {
            TreeDriver tree = new TreeDriver(window);
            tree.search("2048", TreeDriver.CROWDED, "expectimax:depth=2");
            window.menu("exportTree");
            var chooser =
                    JFileChooserFinder.findFileChooser().withTimeout(60_000).using(tree.robot);
            OpenWindow.run(() ->
                    chooser.target().setSelectedFile(home.resolve("week 3").toFile()));
            chooser.approve();
            Path file = home.resolve("week 3.svg");
            await("the file", () -> Files.exists(file));
            assertThat(Files.readString(file)).contains(">500.7<", ">p = 0.45<");

            window.menu("copyBoard");
            var clipboard = Toolkit.getDefaultToolkit().getSystemClipboard();
            await("the picture", () -> clipboard.isDataFlavorAvailable(DataFlavor.imageFlavor));
            assertThat(((Image) clipboard.getData(DataFlavor.imageFlavor)).getWidth(null))
                    .isEqualTo(840);
        }
    }

    private static void awaitVerdict(FrameFixture lecture, String words) {
        var shown = lecture.textBox("quiz.words").target();
        await(words, () -> shown.getText().equals(words));
    }
}
