package plyground.ui.why;

import static org.assertj.core.api.Assertions.assertThat;
import static plyground.ui.testing.OpenWindow.ask;
import static plyground.ui.testing.OpenWindow.await;
import static plyground.ui.testing.OpenWindow.run;

import java.awt.Point;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import plyground.api.Cell;
import plyground.ui.scene.SceneView;
import plyground.ui.testing.OpenWindow;
import plyground.ui.testing.WindowTest;

@WindowTest
class WhyTest {
    private static final String CLOSE_CALL = "2,16,128,512/8,8,16,128/2,4,8,64/2,2,4,32";

    @TempDir
    Path home;

    @Test
    void eachTabAnswersItsQuestion() {
        try (OpenWindow window = new OpenWindow(home)) {
            window.startAt("2048", CLOSE_CALL);
            window.explained();
            window.frame().textBox("riskWarning").requireText("↓ Down can lose: a 10% chance.");
            SceneView comparison = view(window, "comparison");
            assertThat(ask(comparison::scene).description())
                    .contains("empty 9.88, 7.25 +2.63", "largest 512, 512 0", "Total 501, 500.7 +0.27");

            window.frame().robot().moveMouse(comparison, new Point(20, ask(comparison::getHeight) * 9 / 16));
            await(
                    "the corner to be marked",
                    () -> List.copyOf(window.workbench().attention().cells.get())
                            .equals(List.of(new Cell(0, 3))));

            window.frame().toggleButton("terms").click();
            assertThat(ask(view(window, "termBars")::scene).description()).contains("corner  +10", "Total  501");

            window.frame().toggleButton("depths").click();
            JPanel depths = window.frame().panel("byDepth").target();
            await("depth 2", () -> words(depths).contains("+0.27"));

            window.frame().toggleButton("rival").click();
            window.frame().comboBox("rival.strategy").selectItem("Greedy");
            JPanel sideBySide = window.frame().panel("sideBySide").target();
            await("both choices", () -> words(sideBySide).containsAll(List.of("✓ 501", "Greedy")));
        }
    }

    @Test
    void aWeightPastItsMarkChangesTheBestMove() {
        try (OpenWindow window = new OpenWindow(home)) {
            window.startAt("2048", CLOSE_CALL);
            assertThat(window.explained().decision().move().notation()).isEqualTo("right");
            JSlider slider = window.frame().slider("weight.empty").target();
            await("a mark", () -> slider.getToolTipText() != null);
            String tip = ask(slider::getToolTipText);
            assertThat(tip).startsWith("At 2.2 the best move is ↑ Up.");

            run(() -> slider.setValue(slider.getValue() - 5));
            assertThat(window.explained().decision().move().notation()).isEqualTo("right");
            run(() -> slider.setValue(slider.getValue() - 1));
            assertThat(window.explained().decision().move().notation()).isEqualTo("up");

            window.menu("resetWeights");
            assertThat(window.explained().weights()).containsEntry("empty", 2.5);
            window.frame().textBox("weightNumber.empty").requireText("2.5");
        }
    }

    @Test
    void aTypedPositionIsCheckedAndCanBeCopiedAndPastedBack() {
        try (OpenWindow window = new OpenWindow(home)) {
            window.menu("editPosition");
            DialogFixture editor = window.frame().dialog("positionEditor");
            editor.textBox("positionText").setText("2 0 0\n0 12 0\n0 0 0");
            assertThat(editor.textBox("positionProblem").text()).contains("12", "not a power of two");
            editor.button("usePosition").requireDisabled();
            editor.textBox("positionText").setText("2 0 0\n0 16 0\n0 0 0");
            editor.button("usePosition").click();
            await(
                    "the position",
                    () -> window.session().game().state().position().equals("2,0,0/0,16,0/0,0,0"));

            window.menu("copyPosition");
            window.start("2048", 1);
            window.menu("pastePosition");
            await("the paste", () -> window.session().game().state().position().equals("2,0,0/0,16,0/0,0,0"));
        }
    }

    private static SceneView view(OpenWindow window, String name) {
        return window.frame().robot().finder().findByName(name, SceneView.class);
    }

    private static List<String> words(JPanel grid) {
        return Stream.of(grid.getComponents())
                .filter(JLabel.class::isInstance)
                .map(label -> ((JLabel) label).getText())
                .toList();
    }
}
