package plyground.ui.widgets;

import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;

/** Components one above another, as wide as the column, which scroll when they do not fit. */
public final class Column extends ScrollingPanel {
    private static final long serialVersionUID = 1L;

    public Column(int gap) {
        super(new MigLayout("insets 0, fillx, wrap, hidemode 3, gap 0 " + gap, "[0:0,grow,fill]"));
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
        return putIn(new JScrollPane());
    }
}
