package plyground.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static plyground.ui.testing.OpenWindow.ask;
import static plyground.ui.testing.OpenWindow.await;
import static plyground.ui.testing.OpenWindow.run;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JSplitPane;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import plyground.ui.testing.OpenWindow;
import plyground.ui.testing.WindowTest;
import plyground.ui.theme.Theme;

@WindowTest
class LayoutTest {
    @Test
    void aDividerKeepsItsShareWhenTheWindowShrinksAndAtTheNextStart(@TempDir Path home) {
        try (OpenWindow window = new OpenWindow(home)) {
            JSplitPane split = window.frame().splitPane("left").target();
            run(() -> split.setDividerLocation(0.4));
            // A late word from the window manager about the first size can undo a resize, so it is repeated.
            await("the smaller window", () -> {
                window.workbench().frame().setSize(1280, 720);
                window.workbench().frame().validate();
                return split.getWidth() < 1280;
            });
            assertThat(shareOf(split)).isCloseTo(0.4, within(0.01));
            window.menu("showCards");
        }
        try (OpenWindow window = new OpenWindow(home)) {
            assertThat(shareOf(window.frame().splitPane("left").target())).isCloseTo(0.4, within(0.01));
            JSplitPane tree = window.frame().splitPane("tree").target();
            assertThat(shareOf(tree)).isEqualTo(1);

            window.menu("resetLayout");
            await(
                    "the cards",
                    () -> tree.getRightComponent().isShowing()
                            && tree.getLeftComponent().getWidth() < tree.getWidth());
            assertThat(shareOf(tree)).isBetween(0.6, 0.7);
        }
    }

    @Test
    void withTooLittleRoomAtALargeScaleEveryViewAndControlCanStillBeReached(@TempDir Path home) {
        try (OpenWindow window = new OpenWindow(home)) {
            var finder = window.frame().robot().finder();
            JMenu folded = finder.findByName("foldedTabs", JMenu.class, false);
            JComponent lastControl = finder.findByName("replayPlay", JComponent.class, true);
            JComponent status = finder.findByName("status", JComponent.class, true);
            assertThat(ask(folded::isShowing)).isFalse();
            run(() -> Theme.zoom(2));
            await("the tabs to fold", () -> {
                window.workbench().frame().setSize(1280, 720);
                return folded.isShowing()
                        && !Theme.isChanging()
                        && lastControl.getVisibleRect().isEmpty();
            });
            assertThat(ask(status::getWidth)).isGreaterThanOrEqualTo(ask(status::getPreferredSize).width / 2);

            window.frame().robot().pressAndReleaseKeys(KeyEvent.VK_LEFT, KeyEvent.VK_RIGHT);
            await("a move", () -> window.session().game().turn().number() > 0);
            run(lastControl::requestFocusInWindow);
            await(
                    "the control to be in sight",
                    () -> !lastControl.getVisibleRect().isEmpty());

            run(() -> folded.getItem(folded.getItemCount() - 1).doClick(0));
            await("the last view", () -> folded.getText().startsWith("Train"));
        } finally {
            run(() -> Theme.zoom(1));
        }
    }

    private static double shareOf(JSplitPane split) {
        return ask(() -> (double) split.getLeftComponent().getWidth() / split.getWidth());
    }
}
