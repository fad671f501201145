package plyground.ui.arena;

import java.awt.Dimension;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.table.DefaultTableModel;
import plyground.engine.arena.Sheet;

/** Shows a {@link Sheet}, and asks for the height of its rows. */
final class SheetTable {
    private static final double MOST_ROWS_ASKED = 5.5;

    private final DefaultTableModel model = new DefaultTableModel() {
        @Override
        public boolean isCellEditable(int row, int column) {
            return false;
        }
    };
    private final JTable table;
    private final JScrollPane pane;

    SheetTable(String name, String title) {
        table = Tables.of(name, title, model, row -> row);
        pane = Tables.scrolling(table);
    }

    JComponent component() {
        return pane;
    }

    int selectedRow() {
        return table.getSelectedRow();
    }

    void onSelection(Runnable listener) {
        table.getSelectionModel().addListSelectionListener(event -> listener.run());
    }

    void show(Sheet sheet) {
        model.setDataVector(
                sheet.rows().stream().map(List::toArray).toArray(Object[][]::new),
                sheet.headings().toArray());
        Tables.fit(table);
        double rows = Math.min(MOST_ROWS_ASKED, sheet.rows().size());
        table.setPreferredScrollableViewportSize(new Dimension(0, (int) (rows * table.getRowHeight())));
        pane.revalidate();
    }
}
