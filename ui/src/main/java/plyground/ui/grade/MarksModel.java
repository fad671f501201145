package plyground.ui.grade;

import static plyground.ui.grade.GradeFeature.TEXT;

import java.util.ArrayList;
import java.util.List;
import javax.swing.table.AbstractTableModel;
import plyground.api.Numbers;
import plyground.engine.grade.Gradebook;
import plyground.engine.grade.Mark;

/** A row a student: their name, their total, and their points in each test. */
final class MarksModel extends AbstractTableModel {
    private static final long serialVersionUID = 1L;
    private static final int FIRST_TEST = 2;

    private final transient List<Mark> marks = new ArrayList<>();
    private transient List<Gradebook.Column> tests = List.of();

    /** A number that sorts as one, and reads as it does everywhere else. */
    record Points(double value) implements Comparable<Points> {
        @Override
        public int compareTo(Points other) {
            return Double.compare(value, other.value);
        }

        @Override
        public String toString() {
            return Numbers.value(value);
        }
    }

    void show(Gradebook book) {
        tests = book.tests();
        marks.clear();
        marks.addAll(book.marks());
        fireTableStructureChanged();
    }

    void add(Mark mark) {
        marks.add(mark);
        fireTableRowsInserted(marks.size() - 1, marks.size() - 1);
    }

    List<Mark> marks() {
        return marks;
    }

    @Override
    public int getRowCount() {
        return marks.size();
    }

    @Override
    public int getColumnCount() {
        return FIRST_TEST + tests.size();
    }

    @Override
    public String getColumnName(int column) {
        return column < FIRST_TEST
                ? TEXT.get(column == 0 ? "student" : "total")
                : tests.get(column - FIRST_TEST).name();
    }

    @Override
    public Class<?> getColumnClass(int column) {
        return column == 0 ? String.class : Points.class;
    }

    @Override
    public Object getValueAt(int row, int column) {
        Mark mark = marks.get(row);
        return switch (column) {
            case 0 -> mark.student();
            case 1 -> new Points(mark.score());
            default -> new Points(mark.rulings().get(column - FIRST_TEST).score());
        };
    }
}
