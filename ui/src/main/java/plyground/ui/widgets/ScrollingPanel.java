package plyground.ui.widgets;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.KeyboardFocusManager;
import java.awt.LayoutManager;
import java.awt.Rectangle;
import java.beans.PropertyChangeListener;
import javax.swing.BorderFactory;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.Scrollable;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;

/** A see-through panel that fills its scroll pane, and scrolls only if it needs more height than that has. */
public abstract class ScrollingPanel extends JPanel implements Scrollable {
    private static final long serialVersionUID = 1L;
    private static final String FOCUS_OWNER = "permanentFocusOwner";

    private final transient PropertyChangeListener followFocus = event -> {
        if (event.getNewValue() instanceof Component owner && isAncestorOf(owner)) {
            Rectangle bounds = SwingUtilities.convertRectangle(owner.getParent(), owner.getBounds(), this);
            if (bounds.height <= getVisibleRect().height) {
                scrollRectToVisible(bounds);
            }
        }
    };

    protected ScrollingPanel(LayoutManager layout) {
        super(layout);
        setOpaque(false);
    }

    /** Puts this in a scroll pane, of which only the bars will show. */
    protected final JScrollPane putIn(JScrollPane pane) {
        pane.setViewportView(this);
        pane.setBorder(BorderFactory.createEmptyBorder());
        pane.setOpaque(false);
        pane.getViewport().setOpaque(false);
        pane.getVerticalScrollBar().setOpaque(false);
        return pane;
    }

    /** Swing does not scroll to the control that Tab has come to. */
    @Override
    public void addNotify() {
        super.addNotify();
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addPropertyChangeListener(FOCUS_OWNER, followFocus);
    }

    @Override
    public void removeNotify() {
        KeyboardFocusManager.getCurrentKeyboardFocusManager().removePropertyChangeListener(FOCUS_OWNER, followFocus);
        super.removeNotify();
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return getPreferredSize();
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return UIScale.scale(20);
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return orientation == SwingConstants.HORIZONTAL ? visible.width : visible.height;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return getPreferredSize().height < getParent().getHeight();
    }
}
