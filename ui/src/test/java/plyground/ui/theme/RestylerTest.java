package plyground.ui.theme;

import static org.assertj.core.api.Assertions.assertThat;
import static plyground.ui.testing.OpenWindow.ask;
import static plyground.ui.testing.OpenWindow.await;
import static plyground.ui.testing.OpenWindow.run;

import java.awt.CardLayout;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.UIManager;
import org.assertj.swing.edt.GuiActionRunnable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import plyground.ui.testing.WindowTest;

@WindowTest
class RestylerTest {
    private JDialog dialog;
    private JButton front;
    private JButton behind;

    @BeforeEach
    void open() {
        run(() -> {
            Theme.CLASSIC.apply();
            front = new JButton("Front");
            behind = new JButton("Behind");
            behind.setFont(Fonts.ui(1, false));
            dialog = new JDialog();
            dialog.setContentPane(new JPanel(new CardLayout()));
            dialog.add(front, "front");
            dialog.add(behind, "behind");
            dialog.setVisible(true);
        });
    }

    @AfterEach
    void close() {
        run(() -> {
            dialog.dispose();
            Theme.zoom(1);
            Theme.CLASSIC.apply();
        });
    }

    @Test
    void aClosedWindowIsLeftAloneUntilItOpensAgain() {
        var before = ask(front::getUI);
        run(dialog::dispose);
        change(Theme.DARK::apply);
        assertThat(ask(front::getUI)).isSameAs(before);

        change(() -> dialog.setVisible(true));
        assertThat(ask(front::getBackground)).isEqualTo(UIManager.getColor("Button.background"));
    }

    @Test
    void aPageBehindAnotherCatchesUpWhenItShows() {
        int size = ask(() -> behind.getFont().getSize());
        change(() -> {
            Theme.DARK.apply();
            Theme.zoom(2);
        });
        run(() -> {
            assertThat(front.getBackground()).isEqualTo(UIManager.getColor("Button.background"));
            assertThat(behind.getBackground()).isNotEqualTo(front.getBackground());
        });

        change(() -> ((CardLayout) dialog.getContentPane().getLayout()).next(dialog.getContentPane()));
        run(() -> {
            assertThat(behind.getBackground()).isEqualTo(front.getBackground());
            assertThat(behind.getFont().getSize()).isEqualTo(2 * size);
            assertThat(behind.getHierarchyListeners()).hasSameSizeAs(front.getHierarchyListeners());
        });
    }

    private static void change(GuiActionRunnable look) {
        run(look);
        await("the new look", () -> !Theme.isChanging());
    }
}
