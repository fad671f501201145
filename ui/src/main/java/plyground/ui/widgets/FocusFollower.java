package plyground.ui.widgets;

import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.event.HierarchyEvent;
import java.beans.PropertyChangeEvent;
import java.beans.PropertyChangeListener;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;

/** Scrolls to the control that Tab has come to, which Swing does not. */
public final class FocusFollower implements PropertyChangeListener {
    private static final String FOCUS_OWNER = "permanentFocusOwner";

    private final JComponent content;

    private FocusFollower(JComponent content) {
        this.content = content;
    }

    /** Follows the focus in a scroll pane's content, for as long as that is in a window. */
    public static void install(JComponent content) {
        var follower = new FocusFollower(content);
        content.addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.DISPLAYABILITY_CHANGED) != 0) {
                KeyboardFocusManager keyboard = KeyboardFocusManager.getCurrentKeyboardFocusManager();
                keyboard.removePropertyChangeListener(FOCUS_OWNER, follower);
                if (content.isDisplayable()) {
                    keyboard.addPropertyChangeListener(FOCUS_OWNER, follower);
                }
            }
        });
    }

    @Override
    public void propertyChange(PropertyChangeEvent event) {
        if (event.getNewValue() instanceof Component owner && content.isAncestorOf(owner)) {
            Rectangle bounds = SwingUtilities.convertRectangle(owner.getParent(), owner.getBounds(), content);
            if (bounds.height <= content.getVisibleRect().height) {
                content.scrollRectToVisible(bounds);
            }
        }
    }
}
