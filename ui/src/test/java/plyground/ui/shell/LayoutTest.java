package plyground.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static plyground.ui.testing.OpenWindow.ask;
import static plyground.ui.testing.OpenWindow.await;
import static plyground.ui.testing.OpenWindow.run;

import java.nio.file.Path;
import javax.swing.JSplitPane;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import plyground.ui.testing.OpenWindow;
import plyground.ui.testing.WindowTest;

@WindowTest
class LayoutTest {
    @Test
    void aDividerKeepsItsShareWhenTheWindowShrinksAndAtTheNextStart(@TempDir Path home) {
        try (OpenWindow window = new OpenWindow(home)) {
            JSplitPane split = window.frame().splitPane("left").target();
            run(() -> split.setDividerLocation(0.4));
            run(() -> window.workbench().frame().setSize(1280, 720));
            await("the smaller window", () -> split.getWidth() < 1280 && split.isValid());
            assertThat(shareOf(split)).isCloseTo(0.4, within(0.01));
            window.menu("showCards");
        }
        try (OpenWindow window = new OpenWindow(home)) {
            assertThat(shareOf(window.frame().splitPane("left").target())).isCloseTo(0.4, within(0.01));
            JSplitPane tree = window.frame().splitPane("tree").target();
            assertThat(shareOf(tree)).isEqualTo(1);

            window.menu("resetLayout");
            await("the cards", () -> tree.getRightComponent().isShowing() && tree.isValid());
            assertThat(shareOf(tree)).isBetween(0.6, 0.7);
        }
    }

    private static double shareOf(JSplitPane split) {
        return ask(() -> (double) split.getLeftComponent().getWidth() / split.getWidth());
    }
}
