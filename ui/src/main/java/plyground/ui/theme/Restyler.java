package plyground.ui.theme;

import java.awt.CardLayout;
import java.awt.Component;
import java.awt.Container;
import java.awt.Window;
import java.awt.event.HierarchyEvent;
import java.awt.event.HierarchyListener;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.SwingUtilities;

/**
 * Gives components the present theme and scale. What is put away gets them when it next shows. That saves time, and it
 * lets a closed dialog be collected: restyling one registers its keys again, and Swing then holds it for good.
 */
final class Restyler {
    private static final HierarchyListener ON_SHOWING = new HierarchyListener() {
        @Override
        public void hierarchyChanged(HierarchyEvent event) {
            if (event.getComponent().isShowing()) {
                restyle(event.getComponent());
            }
        }
    };

    private static final long TURN_NANOS = TimeUnit.MILLISECONDS.toNanos(8);

    /** The components that are still to be restyled, the next first. */
    private static final Deque<Component> WAITING = new ArrayDeque<>();

    private Restyler() {}

    static void restyleWindows() {
        Stream.of(Window.getWindows()).forEach(Restyler::restyle);
    }

    /** A whole window takes a tenth of a second, so it is done in turns, with other events between them. */
    static void restyle(Component root) {
        boolean idle = !isBusy();
        if (!WAITING.contains(root)) {
            WAITING.add(root);
        }
        if (idle) {
            SwingUtilities.invokeLater(Restyler::takeTurn);
        }
    }

    static boolean isBusy() {
        return !WAITING.isEmpty();
    }

    private static void takeTurn() {
        long began = System.nanoTime();
        try {
            while (isBusy() && System.nanoTime() - began < TURN_NANOS) {
                updateNext();
            }
        } finally {
            if (isBusy()) {
                SwingUtilities.invokeLater(Restyler::takeTurn);
            }
        }
    }

    /** Updates the first component, and puts what it holds in its place. */
    private static void updateNext() {
        Component component = WAITING.remove();
        component.removeHierarchyListener(ON_SHOWING);
        if (isPutAway(component)) {
            component.addHierarchyListener(ON_SHOWING);
            return;
        }
        Fonts.rescale(component);
        if (component instanceof JComponent styled) {
            styled.updateUI();
            Stream.ofNullable(styled.getComponentPopupMenu()).forEach(WAITING::push);
        }
        if (component instanceof Container container) {
            Component[] parts = container instanceof JMenu menu ? menu.getMenuComponents() : container.getComponents();
            List.of(parts).reversed().forEach(WAITING::push);
        }
    }

    /** Whether it is a closed window, or a page behind another. */
    private static boolean isPutAway(Component component) {
        if (component instanceof Window) {
            return !component.isDisplayable();
        }
        Container parent = component.getParent();
        return !component.isVisible() && parent != null && parent.getLayout() instanceof CardLayout;
    }
}
