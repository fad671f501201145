package plyground.ui.scene;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Point;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Turns the mouse and the keyboard into a board's clicks, drags and named keys. */
final class SceneInput extends MouseAdapter implements KeyListener {
    private static final int DRAG_DISTANCE = 24;
    private static final int COMMAND_KEYS =
            InputEvent.CTRL_DOWN_MASK | InputEvent.ALT_DOWN_MASK | InputEvent.META_DOWN_MASK;

    private final SceneView view;
    private @Nullable Point pressed;

    SceneInput(SceneView view) {
        this.view = view;
    }

    @Override
    public void mousePressed(MouseEvent event) {
        view.requestFocusInWindow();
        pressed = SwingUtilities.isLeftMouseButton(event) && !event.isPopupTrigger() ? event.getPoint() : null;
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        if (pressed != null && pressed.distance(event.getPoint()) >= UIScale.scale(DRAG_DISTANCE)) {
            int dx = event.getX() - pressed.x;
            int dy = event.getY() - pressed.y;
            String across = dx > 0 ? "DRAG_RIGHT" : "DRAG_LEFT";
            String along = dy > 0 ? "DRAG_DOWN" : "DRAG_UP";
            if (view.press(Math.abs(dx) > Math.abs(dy) ? across : along) || view.keepsInput()) {
                pressed = null;
            }
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        Point start = pressed;
        pressed = null;
        if (start != null) {
            view.click(start, event.getPoint());
        }
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        view.hover(event.getPoint());
    }

    @Override
    public void mouseExited(MouseEvent event) {
        view.hover(null);
    }

    @Override
    public void keyPressed(KeyEvent event) {
        if ((event.getModifiersEx() & COMMAND_KEYS) == 0 && view.press(SceneView.keyName(event))) {
            event.consume();
        }
    }

    @Override
    public void keyTyped(KeyEvent event) {}

    @Override
    public void keyReleased(KeyEvent event) {}
}
