package plyground.ui.why;

import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import plyground.api.scene.Role;
import plyground.ui.widgets.Labels;

/** A small table of words and numbers, filled a row at a time. */
final class Grid extends JPanel {
    private static final long serialVersionUID = 1L;

    Grid(String name, String columns) {
        super(new MigLayout("insets 0, fillx, gap 10 4", columns));
        setName(name);
        setOpaque(false);
    }

    /** Empties the table and writes its headings. */
    void start(String... headings) {
        removeAll();
        for (String heading : headings) {
            add(Labels.muted(heading), "wmin 0");
        }
        changed();
    }

    void addRow(JLabel... cells) {
        for (int column = 0; column < cells.length; column++) {
            add(cells[column], column == 0 ? "newline, wmin 0" : "wmin 0");
        }
        changed();
    }

    void addRemark(String text, Role role) {
        add(Labels.paragraph(text, role), "newline, span, growx, w 0:0");
        changed();
    }

    private void changed() {
        revalidate();
        repaint();
    }
}
