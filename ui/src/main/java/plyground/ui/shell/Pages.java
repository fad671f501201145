package plyground.ui.shell;

import com.formdev.flatlaf.util.UIScale;
import java.awt.CardLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import javax.swing.Scrollable;
import javax.swing.SwingConstants;
import plyground.ui.widgets.FocusFollower;

/** Shows one page at a time. A page fills the window, and scrolls if that has too little room at the chosen scale. */
final class Pages extends JPanel implements Scrollable {
    private static final long serialVersionUID = 1L;

    /** The key under which a page keeps the least room that it needs, at 100%. */
    static final String LEAST_ROOM = "leastRoom";

    Pages() {
        super(new CardLayout());
        setOpaque(false);
        FocusFollower.install(this);
    }

    void turnTo(String id) {
        ((CardLayout) getLayout()).show(this, id);
        revalidate();
    }

    JScrollPane inScrollPane() {
        JScrollPane pane = new JScrollPane(this) {
            // The arrows and the page keys are the board's.
            @Override
            protected boolean processKeyBinding(KeyStroke key, KeyEvent event, int condition, boolean pressed) {
                return false;
            }
        };
        pane.setName("pages");
        pane.setBorder(BorderFactory.createEmptyBorder());
        pane.setOpaque(false);
        pane.getViewport().setOpaque(false);
        return pane;
    }

    @Override
    public Dimension getPreferredSize() {
        for (Component page : getComponents()) {
            if (page.isVisible() && ((JComponent) page).getClientProperty(LEAST_ROOM) instanceof Dimension room) {
                return UIScale.scale(room);
            }
        }
        return new Dimension();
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
        return getParent().getWidth() >= getPreferredSize().width;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return getParent().getHeight() >= getPreferredSize().height;
    }
}
