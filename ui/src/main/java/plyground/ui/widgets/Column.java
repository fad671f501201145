package plyground.ui.widgets;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.Scrollable;
import net.miginfocom.swing.MigLayout;

/** Components one above another, as wide as the column, which scroll when they do not fit. */
public final class Column extends JPanel implements Scrollable {
    private static final long serialVersionUID = 1L;

    public Column(int gap) {
        super(new MigLayout("insets 0, fillx, wrap, hidemode 3, gap 0 " + gap, "[0:0,grow,fill]"));
        setOpaque(false);
        FocusFollower.install(this);
    }

    public static Column of(int gap, JComponent... parts) {
        Column column = new Column(gap);
        Stream.of(parts).forEach(part -> column.add(part, "wmin 0"));
        return column;
    }

    /** A scroll pane that Tab stops at, so that the arrow keys can scroll text that has no controls. */
    public JScrollPane inReadingPane(String accessibleName) {
        JScrollPane pane = inScrollPane();
        pane.setFocusable(true);
        pane.getAccessibleContext().setAccessibleName(accessibleName);
        return pane;
    }

    public JScrollPane inScrollPane() {
        JScrollPane pane = new JScrollPane(this);
        pane.setBorder(BorderFactory.createEmptyBorder());
        pane.setOpaque(false);
        pane.getViewport().setOpaque(false);
        pane.getVerticalScrollBar().setOpaque(false);
        return pane;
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
        return visible.height;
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
