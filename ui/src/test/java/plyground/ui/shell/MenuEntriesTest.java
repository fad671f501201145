package plyground.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static plyground.ui.testing.OpenWindow.ask;
import static plyground.ui.testing.OpenWindow.await;
import static plyground.ui.testing.OpenWindow.run;

import java.awt.Component;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JTextField;
import org.assertj.swing.finder.JOptionPaneFinder;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import plyground.ui.testing.OpenWindow;
import plyground.ui.testing.WindowTest;

/** Every button and setting in the window has a menu entry, and the keyboard reaches every control. */
@WindowTest
class MenuEntriesTest {
    private final ControlAudit audit = new ControlAudit();
    private OpenWindow window;

    @BeforeEach
    void open(@TempDir Path home) {
        window = new OpenWindow(home);
    }

    @AfterEach
    void close() {
        window.close();
    }

    @Test
    void onTheExplorePage() {
        inspectWith("weightSets");
        window.menu("rival");
        inspectWith("rival.strategy");
        window.menu("stepInto");
        inspectWith("stopStepping");

        window.startAt("2048", "1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,2");
        play("left");
        inspectWith("keepGoing");
        run(window.session()::undo);
        play("right");
        window.menu("bookmark");
        window.menu("review");
        confirm();
        inspectWith("betterLine", "promoteLine", "nextNote");
        window.startAt("2048", "2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2");
        inspectWith("playAgain");
        window.start("golem", 1);
        inspectWith("partForward");
        window.start("tree", 1);
        window.menu("quiz");
        inspectWith("quiz.check");
        window.frame().textBox("quiz.answer").enterText("0\n");
        inspectWith("quiz.next");

        assertThat(audit.gaps).isEmpty();
        assertThat(audit.seen).contains("firstLesson", "why.fold", "view.train", "export", "moreSettings");
    }

    @Test
    void onTheOtherPages() throws IOException {
        window.menu("view.code");
        inspectWith("newSource");
        window.menu("view.plugins");
        inspectWith("reloadPlugins");
        window.menu("view.grade");
        inspectWith("grade.run");
        window.menu("view.train");
        inspectWith("train.start");
        window.menu("view.arena");
        inspectWith("arena.count");

        run(() -> ((JTextField) shown("arena.count").orElseThrow()).setText("1"));
        window.menu("arena.run");
        inspectWith("arena.replay");
        window.menu("newStrategy");
        confirm();
        await(
                "the plugin",
                () -> window.session().seats().get(0).strategy().id().equals("MyStrategy"));
        inspectWith("clearOutput");
        window.menu("checkSearch");
        inspectWith("openCounterexample");
        window.menu("view.explore");
        inspectWith("showSource");
        Files.writeString(window.workbench().host().folder().resolve("Broken.java"), "class Broken { int x = y; }");
        window.menu("view.plugins");
        window.menu("reloadPlugins");
        inspectWith("showLine.Broken.java");

        assertThat(audit.gaps).isEmpty();
        assertThat(audit.seen).contains("newSource", "grade.run", "train.start", "arena.2.remove", "trust.Broken.java");
    }

    @Test
    void keysAloneSwitchTheGameAndBringAControlIntoView() {
        var robot = window.frame().robot();
        robot.pressAndReleaseKey(KeyEvent.VK_F10);
        robot.pressAndReleaseKeys(KeyEvent.VK_RIGHT, KeyEvent.VK_RIGHT, KeyEvent.VK_DOWN, KeyEvent.VK_DOWN);
        robot.pressAndReleaseKeys(KeyEvent.VK_DOWN, KeyEvent.VK_RIGHT, KeyEvent.VK_DOWN, KeyEvent.VK_ENTER);
        String second = ask(() -> window.session().catalog().games().get(1).id());
        await("another game", () -> window.session().game().game().id().equals(second));

        run(() -> window.workbench().frame().setSize(900, 540));
        await("the weights", () -> shown("weightSets").isPresent());
        JComponent last = (JComponent) ask(() -> shown("algorithm.fold").orElseThrow());
        await("the card to be out of sight", () -> last.getVisibleRect().isEmpty());
        run(last::requestFocusInWindow);
        await("the card to be in sight", () -> !last.getVisibleRect().isEmpty());
    }

    @Test
    void anEntryBringsBackThePaneThatItActsOn() {
        window.menu("showCards");
        window.menu("showReplay");
        window.menu("comment");
        await(
                "the comment",
                () -> shown("comment").filter(Component::isFocusOwner).isPresent());
        window.menu("focusTimeline");
        await(
                "the timeline",
                () -> shown("timeline").filter(Component::isFocusOwner).isPresent());
    }

    private void inspectWith(String... names) {
        for (String name : names) {
            await(name, () -> shown(name).isPresent());
        }
        run(() -> audit.inspect(window.workbench().frame()));
    }

    private Optional<Component> shown(String name) {
        return window.frame().robot().finder().findAll(part -> name.equals(part.getName()) && part.isShowing()).stream()
                .findFirst();
    }

    private void play(String move) {
        run(() -> window.session()
                .playByHand(window.session().game().state().findMove(move).orElseThrow()));
    }

    private void confirm() {
        JOptionPaneFinder.findOptionPane()
                .withTimeout(60_000)
                .using(window.frame().robot())
                .okButton()
                .click();
    }
}
