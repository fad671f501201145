package plyground.ui.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static plyground.ui.testing.OpenWindow.ask;
import static plyground.ui.testing.OpenWindow.await;
import static plyground.ui.testing.OpenWindow.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JTable;
import javax.swing.text.JTextComponent;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import plyground.ui.shell.Views;
import plyground.ui.testing.OpenWindow;
import plyground.ui.testing.WindowTest;

@WindowTest
class ArenaViewTest {
    @TempDir
    Path home;

    private static void type(FrameFixture frame, String name, String text) {
        frame.textBox(name).setText(text);
    }

    private static void awaitText(FrameFixture frame, String name, String text) {
        JTextComponent area = frame.robot().finder().findByName(name, JTextComponent.class, false);
        await(name + " to say " + text, () -> area.isShowing() && area.getText().contains(text));
    }

    @Test
    void aRunGivesAVerdictChartsAnExportAndAReplay() throws IOException {
        try (OpenWindow window = new OpenWindow(home)) {
            FrameFixture frame = window.frame();
            window.menu("view.arena");
            frame.comboBox("arena.2.strategy").selectItem("Random");
            frame.comboBox("arena.1.depth").selectItem("1");
            type(frame, "arena.count", "ten");
            frame.button("arena.run").click();
            awaitText(frame, "arena.problem", "whole number");
            type(frame, "arena.count", "10");
            frame.button("arena.run").click();
            awaitText(frame, "arena.verdict", "expectimax:depth=1 is better than random");
            JPanel chart = frame.panel("arena.distribution").target();
            assertThat(ask(() -> chart.getAccessibleContext().getAccessibleDescription()))
                    .contains("random: from", "quartiles");

            frame.button("arena.exportGames").click();
            frame.fileChooser().fileNameTextBox().setText(home.resolve("all").toString());
            frame.fileChooser().approve();
            await("the export", () -> Files.exists(home.resolve("all.csv")));
            assertThat(Files.readAllLines(home.resolve("all.csv"))).hasSize(21);

            JTable games = frame.table("arena.games").target();
            await("the games", () -> games.getRowCount() == 20);
            run(() -> games.changeSelection(2, 0, false, false));
            frame.button("arena.replay").click();
            await("the replay", () -> window.session().game().record().referee().seed() == 1_000_001);
            assertThat(ask(() -> window.session().game().turn().children())).hasSize(2);
            assertThat(ask(() -> window.workbench().views().shown().get())).isEqualTo(Views.EXPLORE);
        }
    }

    @Test
    void aLongSweepOfADuelCanBeStopped() {
        try (OpenWindow window = new OpenWindow(home)) {
            FrameFixture frame = window.frame();
            window.menu("view.arena");
            frame.comboBox("arena.game").selectItem(Pattern.compile("(?i)tic.*"));
            JComboBox<?> sweep = frame.comboBox("arena.sweep").target();
            await("the settings to sweep", () -> sweep.getItemCount() > 1);
            frame.comboBox("arena.sweep").selectItem("depth");
            type(frame, "arena.count", "1,000,000");
            frame.button("arena.run").click();
            awaitText(frame, "arena.state", "of 3,000,000 games, about");
            JTable table = frame.robot().finder().findByName("arena.table", JTable.class, false);
            await("live figures", () -> table.getRowCount() == 3);
            frame.button("arena.stop").click();
            awaitText(frame, "arena.state", "Stopped after");
            frame.panel("arena.sweepChart").requireVisible();
            frame.table("arena.details").requireRowCount(3).requireColumnCount(4);
        }
    }
}
