package plyground.ui.tree;

import static plyground.ui.testing.OpenWindow.ask;
import static plyground.ui.testing.OpenWindow.await;

import java.awt.Point;
import java.awt.Rectangle;
import java.util.List;
import javax.swing.JTextArea;
import org.assertj.swing.core.Robot;
import plyground.api.scene.Area;
import plyground.engine.session.Finding;
import plyground.ui.diagram.Diagram;
import plyground.ui.diagram.Words;
import plyground.ui.testing.OpenWindow;

/** Finds what the tree's card shows, and acts on it. */
final class TreeDriver {
    static final String CROWDED = "2,16,128,512/8,8,16,128/2,4,8,64/2,2,4,32";
    static final String TEXTBOOK = "max(min(3, 12, 8), min(2, 4, 6), min(14, 5, 2))";

    final OpenWindow window;
    final Robot robot;
    final TreeCanvas canvas;
    final Exploration exploration;

    TreeDriver(OpenWindow window) {
        this.window = window;
        robot = window.frame().robot();
        canvas = robot.finder().findByName(window.workbench().frame(), "tree", TreeCanvas.class);
        exploration = canvas.exploration();
    }

    Finding.Explained search(String game, String position, String strategy) {
        window.startAt(game, position);
        window.useStrategy(strategy);
        return shown();
    }

    Finding.Explained shown() {
        Finding.Explained finding = window.explained();
        await(
                "the tree",
                () -> exploration
                        .search()
                        .filter(search -> search.finding().equals(finding))
                        .isPresent());
        return finding;
    }

    List<Diagram.Card> cards(int column) {
        return ask(() -> exploration
                .diagram()
                .map(diagram -> diagram.columns().get(column).cards())
                .orElse(List.of()));
    }

    List<String> values(int column) {
        return cards(column).stream()
                .map(card -> Words.value(card.node(), card.hidden()))
                .toList();
    }

    List<String> selectedRoute() {
        return ask(() -> exploration.selected().orElseThrow().route());
    }

    void click(Area area) {
        robot.waitForIdle();
        Rectangle place = ask(() -> canvas.onScreen(area));
        robot.click(canvas, new Point((int) place.getCenterX(), (int) place.getCenterY()));
    }

    /** A text in the card, which is empty while it is not shown. */
    JTextArea text(String name) {
        return robot.finder().findByName(window.workbench().frame(), name, JTextArea.class, false);
    }

    void awaitStep(int index) {
        await(
                "step " + index,
                () -> exploration
                        .playback()
                        .filter(playback -> playback.index() == index)
                        .isPresent());
    }
}
