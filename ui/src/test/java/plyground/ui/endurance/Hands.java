package plyground.ui.endurance;

import static java.awt.event.KeyEvent.*;

import java.awt.AWTException;
import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.util.List;
import java.util.Random;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;

/** The real keyboard and mouse, used at random on a board, a tree or another drawing. */
final class Hands {
    private static final List<Integer> ARROWS = List.of(VK_LEFT, VK_RIGHT, VK_UP, VK_DOWN);
    private static final List<Integer> OTHER_KEYS = List.of(
            VK_ENTER,
            VK_SPACE,
            VK_ESCAPE,
            VK_HOME,
            VK_END,
            VK_PAGE_UP,
            VK_PAGE_DOWN,
            VK_DELETE,
            VK_MULTIPLY,
            VK_1,
            VK_5,
            VK_9,
            VK_A,
            VK_S,
            VK_W,
            VK_D);

    private final Robot robot;
    private final Random random;

    Hands(Random random) throws AWTException {
        this.random = random;
        robot = new Robot();
        robot.setAutoDelay(2);
    }

    void press(JComponent target) {
        Screen.ask(target::requestFocusInWindow);
        for (int left = 1 + random.nextInt(8); left > 0; left--) {
            List<Integer> keys = random.nextInt(4) > 0 ? ARROWS : OTHER_KEYS;
            int key = keys.get(random.nextInt(keys.size()));
            if (Screen.ask(target::isFocusOwner)) {
                robot.keyPress(key);
                robot.keyRelease(key);
            }
        }
    }

    /** Clicks, double-clicks, drags or turns the wheel. */
    void point(JComponent target) {
        Rectangle area = Screen.ask(() -> {
            Rectangle visible = target.getVisibleRect();
            Point corner = visible.getLocation();
            SwingUtilities.convertPointToScreen(corner, (Component) target);
            return new Rectangle(corner, visible.getSize());
        });
        moveInto(area);
        switch (random.nextInt(5)) {
            case 0 -> robot.mouseWheel(random.nextInt(9) - 4);
            case 1 -> click(() -> moveInto(area));
            case 2 -> {
                click(() -> {});
                click(() -> {});
            }
            default -> click(() -> {});
        }
    }

    void pause(int millis) {
        robot.delay(millis);
    }

    private void click(Runnable whilePressed) {
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        whilePressed.run();
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    }

    private void moveInto(Rectangle area) {
        robot.mouseMove(
                area.x + (int) (random.nextDouble() * area.width), area.y + (int) (random.nextDouble() * area.height));
    }
}
