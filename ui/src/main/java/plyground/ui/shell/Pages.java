package plyground.ui.shell;

import com.formdev.flatlaf.util.UIScale;
import java.awt.CardLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.event.KeyEvent;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import plyground.ui.widgets.ScrollingPanel;

/** Shows one page at a time. A page fills the window, and scrolls if that has too little room at the chosen scale. */
final class Pages extends ScrollingPanel {
    private static final long serialVersionUID = 1L;

    /** The key under which a page keeps the least room that it needs, at 100%. */
    static final String LEAST_ROOM = "leastRoom";

    Pages() {
        super(new CardLayout());
    }

    void turnTo(String id) {
        ((CardLayout) getLayout()).show(this, id);
        revalidate();
    }

    JScrollPane inScrollPane() {
        return putIn(new JScrollPane() {
            // The arrows and the page keys are the board's.
            @Override
            protected boolean processKeyBinding(KeyStroke key, KeyEvent event, int condition, boolean pressed) {
                return false;
            }
        });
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
    public boolean getScrollableTracksViewportWidth() {
        return getPreferredSize().width <= getParent().getWidth();
    }
}
