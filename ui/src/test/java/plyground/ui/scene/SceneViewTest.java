package plyground.ui.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;
import plyground.api.scene.Action;
import plyground.api.scene.Area;
import plyground.api.scene.Control;
import plyground.api.scene.Frame;
import plyground.api.scene.Ink;
import plyground.api.scene.Motion;
import plyground.api.scene.Point;
import plyground.api.scene.Role;
import plyground.api.scene.Scene;
import plyground.api.scene.Shape;
import plyground.ui.testing.OpenWindow;
import plyground.ui.theme.Palette;

class SceneViewTest {
    private static final Action LEFT = new Action.Play("left");
    private static final Action CORNER = new Action.Play("corner");
    private static final Scene BLANK = new Scene(10, 10, List.of(), List.of(), "");
    private static final Scene PLAYABLE = new Scene(
            10,
            10,
            List.of(),
            List.of(
                    Control.of("left", new Area(0, 0, 10, 10), LEFT, "LEFT", "DRAG_LEFT"),
                    Control.of("corner", new Area(0, 0, 5, 5), CORNER).withHover("A1")),
            "A board");

    @Test
    void inputGoesToTheRestingSceneWhileFramesPlay() {
        List<Object> heard = new ArrayList<>();
        GuiActionRunner.execute(() -> {
            SceneView view = new SceneView();
            view.setSize(400, 200);
            view.onAction(heard::add);
            view.onHover(heard::add);
            view.play(List.of(Frame.of(BLANK, 600_000)));
            view.show(PLAYABLE);
            assertThat(view.press("LEFT")).isTrue();
            assertThat(view.press("RIGHT")).isFalse();
            mouse(view, MouseEvent.MOUSE_MOVED, 110, 10);
            mouse(view, MouseEvent.MOUSE_PRESSED, 110, 10);
            mouse(view, MouseEvent.MOUSE_RELEASED, 112, 10);
            mouse(view, MouseEvent.MOUSE_PRESSED, 290, 150);
            mouse(view, MouseEvent.MOUSE_DRAGGED, 200, 160);
            mouse(view, MouseEvent.MOUSE_DRAGGED, 110, 160);
            mouse(view, MouseEvent.MOUSE_RELEASED, 110, 160);
            assertThat(view.isAnimating()).isTrue();
            assertThat(view.getAccessibleContext().getAccessibleDescription()).isEqualTo("A board");
            view.skipAnimation();
        });
        assertThat(heard).containsExactly(LEFT, Optional.of("A1"), CORNER, LEFT);
    }

    @Test
    void noTimerRunsOnceTheFramesHavePlayed() {
        SceneView view = GuiActionRunner.execute(() -> new SceneView());
        GuiActionRunner.execute(() -> view.play(List.of(Frame.of(BLANK, 20))));
        OpenWindow.await("the timer to stop", () -> !view.isTicking());
        assertThat(view.isAnimating()).isFalse();
    }

    @Test
    void framesThatPileUpAreHurriedThenSkippedAndEachIsAnnouncedOnce() {
        List<String> captions = new ArrayList<>();
        Reel reel = new Reel(frame -> captions.add(frame.caption()));
        for (int turn = 0; turn < 4; turn++) {
            reel.add(
                    List.of(new Frame(BLANK, 100, turn + "a", false), new Frame(BLANK, 100, turn + "b", false)),
                    30 * turn);
        }
        reel.advance(90 + 61);
        assertThat(reel.frame()).extracting(Frame::caption).isEqualTo("3a");
        reel.skip();
        assertThat(captions).containsExactly("0a", "0b", "1a", "1b", "2a", "2b", "3a", "3b");
    }

    @Test
    void theHintTurnsTheShortWayRound() {
        HintGlide hint = new HintGlide();
        Shape.Arrow up = new Shape.Arrow(new Point(5, 0), 1, 0);
        Shape.Arrow left = new Shape.Arrow(new Point(0, 5), 1, 270);
        assertThat(hint.toward(up, 0)).isEqualTo(up);
        assertThat(hint.toward(left, 5000).degrees()).isEqualTo(360);
        assertThat(hint.toward(left, 5050).degrees()).isStrictlyBetween(270.0, 360.0);
        assertThat(hint.toward(left, 6000)).isEqualTo(left);
    }

    @Test
    void aSpriteHasOnlyItsOwnColoursAtAnAwkwardScale() {
        Map<Character, Ink> inks = Map.of('x', Ink.of(Role.TEXT), 'o', Ink.of(Role.BAD));
        Shape sprite = new Shape.Sprite(new Area(0, 0, 3, 3), List.of("xox", "oxo", "xxo"), inks);
        Shape gone = new Shape.Animated(
                new Motion.Vanish(), List.of(new Shape.Box(new Area(0, 0, 3, 3), 0, Ink.of(Role.GOOD))));
        var image = new BufferedImage(37, 37, BufferedImage.TYPE_INT_RGB);
        ScenePainter.paint(
                image.createGraphics(),
                new Scene(3, 3, List.of(sprite, gone), List.of(), ""),
                new Rectangle(37, 37),
                1);
        assertThat(image.getRGB(0, 0, 37, 37, null, 0, 37))
                .containsOnly(
                        Palette.of(Role.TEXT).getRGB(), Palette.of(Role.BAD).getRGB());
    }

    private static void mouse(SceneView view, int id, int x, int y) {
        view.dispatchEvent(
                new MouseEvent(view, id, 0, MouseEvent.BUTTON1_DOWN_MASK, x, y, 1, false, MouseEvent.BUTTON1));
    }
}
