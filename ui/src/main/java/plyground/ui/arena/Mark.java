package plyground.ui.arena;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.List;
import javax.swing.Icon;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;
import plyground.ui.theme.Palette;

/** The colour and shape that stand for one entrant. Beside its name in a table, it is the charts' legend. */
record Mark(int entrant) implements Icon {
    static final int SIZE = 9;

    private static final List<Marker> SHAPES = List.of(
            SeriesMarkers.CIRCLE,
            SeriesMarkers.SQUARE,
            SeriesMarkers.TRIANGLE_UP,
            SeriesMarkers.DIAMOND,
            SeriesMarkers.TRIANGLE_DOWN,
            SeriesMarkers.CROSS,
            SeriesMarkers.PLUS);

    /** Makes a series a line in this colour. */
    XYSeries line(XYSeries series) {
        series.setMarker(SeriesMarkers.NONE);
        series.setLineColor(Palette.series(entrant));
        series.setLineStyle(new BasicStroke(1.8f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        return series;
    }

    /** Makes a series a set of these marks. */
    void points(XYSeries series) {
        series.setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Scatter);
        series.setMarker(shape());
        series.setMarkerColor(Palette.series(entrant));
    }

    private Marker shape() {
        return SHAPES.get(entrant % SHAPES.size());
    }

    @Override
    public void paintIcon(Component owner, Graphics graphics, int x, int y) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setColor(Palette.series(entrant));
        shape().paint(g, x + getIconWidth() / 2.0, y + getIconHeight() / 2.0, UIScale.scale(SIZE));
        g.dispose();
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(SIZE + 5);
    }

    @Override
    public int getIconHeight() {
        return getIconWidth();
    }
}
