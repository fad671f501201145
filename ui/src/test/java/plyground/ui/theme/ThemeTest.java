package plyground.ui.theme;

import static org.assertj.core.api.Assertions.assertThat;
import static plyground.ui.testing.OpenWindow.ask;
import static plyground.ui.testing.OpenWindow.await;
import static plyground.ui.testing.OpenWindow.run;

import com.formdev.flatlaf.util.ColorFunctions;
import java.awt.Color;
import java.util.List;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JMenuItem;
import javax.swing.JToolTip;
import javax.swing.UIManager;
import javax.swing.plaf.basic.BasicHTML;
import org.assertj.core.api.SoftAssertions;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import plyground.api.scene.Ink;
import plyground.api.scene.Role;
import plyground.ui.testing.WindowTest;

@WindowTest
class ThemeTest {
    private static final List<Role> TEXT_ROLES =
            List.of(Role.TEXT, Role.MUTED, Role.ACCENT, Role.CHANCE, Role.GOOD, Role.BAD, Role.PLAYER_3);
    private static final List<String> CONTROLS = List.of(
            "Label.",
            "Button.",
            "Button.default.",
            "ToggleButton.selected",
            "ComboBox.",
            "ComboBox.selection",
            "TextField.",
            "TextField.selection",
            "List.selection",
            "Table.",
            "Table.selection",
            "TableHeader.",
            "MenuItem.",
            "MenuItem.selection",
            "MenuBar.selection",
            "ToolTip.",
            "TabbedPane.");

    @AfterAll
    static void restore() {
        GuiActionRunner.execute(Theme.CLASSIC::apply);
    }

    @ParameterizedTest
    @EnumSource
    void allTextMeetsWcagAa(Theme theme) {
        GuiActionRunner.execute(theme::apply);
        SoftAssertions softly = new SoftAssertions();
        for (Role role : Role.values()) {
            legible(softly, role, Palette.of(Ink.of(role).contrast()), Palette.of(role));
        }
        for (int level = 1; level <= Ink.LEVELS; level++) {
            legible(softly, level, Palette.of(Ink.level(level).contrast()), Palette.of(Ink.level(level)));
        }
        for (Color back : List.of(
                Palette.of(Role.SURFACE),
                Palette.canvas(),
                Palette.inset(),
                Palette.selection(),
                Palette.highlight())) {
            TEXT_ROLES.forEach(role -> legible(softly, role + " on " + back, Palette.of(role), back));
        }
        for (String control : CONTROLS) {
            boolean plain = control.endsWith(".");
            Color front = UIManager.getColor(control + (plain ? "foreground" : "Foreground"));
            legible(softly, control, front, UIManager.getColor(control + (plain ? "background" : "Background")));
        }
        softly.assertAll();
    }

    @ParameterizedTest
    @EnumSource
    void aRingRoundACellStandsOutFromIt(Theme theme) {
        GuiActionRunner.execute(theme::apply);
        float ring = ColorFunctions.luma(Palette.of(Role.ACCENT)) + 0.05f;
        float cell = ColorFunctions.luma(Palette.of(Role.CELL)) + 0.05f;
        assertThat(Math.max(ring / cell, cell / ring)).isGreaterThanOrEqualTo(3);
    }

    @Test
    void coloursAndFontsThatWereSetOnceFollowTheThemeAndTheZoom() {
        run(Theme.CLASSIC::apply);
        JFrame frame = ask(() -> new JFrame());
        JLabel label = ask(() -> new JLabel("2048"));
        int size = ask(() -> {
            label.setForeground(Palette.of(Role.MUTED));
            label.setFont(Fonts.ui(1, true));
            frame.add(label);
            frame.pack();
            return label.getFont().getSize();
        });
        try {
            run(Theme.DARK::apply);
            run(() -> Theme.zoom(2));
            await("the new look", () -> !Theme.isChanging());

            assertThat(ask(label::getForeground).getRGB())
                    .isEqualTo(Theme.DARK.colour(Ink.of(Role.MUTED)).getRGB());
            assertThat(ask(label::getFont).getSize()).isEqualTo(2 * size);
            assertThat(ask(label::getFont).getFontName()).contains("Inter");
        } finally {
            run(() -> Theme.zoom(1));
            run(frame::dispose);
        }
    }

    @Test
    void textThatLooksLikeHtmlStaysText() {
        String name = "<html><b>Ada";
        GuiActionRunner.execute(() -> {
            Theme.CLASSIC.apply();
            JToolTip tip = new JToolTip();
            tip.setTipText(name);
            var cell = new DefaultListCellRenderer();
            cell.getListCellRendererComponent(new JList<String>(), name, 0, false, false);
            for (JComponent shown : List.of(new JLabel(name), new JButton(name), new JMenuItem(name), tip, cell)) {
                assertThat(shown.getClientProperty(BasicHTML.propertyKey)).isNull();
            }
        });
    }

    private static void legible(SoftAssertions softly, Object what, Color front, Color back) {
        double one = ColorFunctions.luma(front) + 0.05;
        double other = ColorFunctions.luma(back) + 0.05;
        softly.assertThat(Math.max(one, other) / Math.min(one, other))
                .as("%s", what)
                .isGreaterThanOrEqualTo(4.5);
    }
}
