package plyground.ui.train;

import static plyground.ui.train.TrainFeature.TEXT;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.markers.SeriesMarkers;
import plyground.api.scene.Role;
import plyground.engine.train.Curve.Point;
import plyground.ui.theme.Fonts;
import plyground.ui.theme.Palette;
import plyground.ui.widgets.Latest;

/** Draws the mean score against the games played. */
@SuppressWarnings("serial")
final class CurveChart extends JPanel {
    private static final String SERIES = "score";

    private List<Point> points = List.of();
    private @Nullable XYChart chart;

    CurveChart() {
        setName("train.chart");
        setOpaque(false);
        getAccessibleContext().setAccessibleName(TEXT.get("curve"));
        // The first chart takes a while to load its classes, which the event thread must not wait for.
        new Latest()
                .run(
                        cancelled -> warmChart(),
                        ready -> {
                            chart = ready;
                            repaint();
                        },
                        refusal -> {});
    }

    void show(List<Point> newPoints) {
        if (!newPoints.equals(points)) {
            points = newPoints;
            repaint();
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        if (chart == null || points.size() < 2) {
            return;
        }
        chart.updateXYSeries(
                SERIES,
                points.stream().mapToDouble(point -> (double) point.games()).toArray(),
                points.stream().mapToDouble(Point::meanScore).toArray(),
                null);
        followTheme(chart);
        Graphics2D g = (Graphics2D) graphics.create();
        chart.paint(g, getWidth(), getHeight());
        g.dispose();
    }

    private static XYChart warmChart() {
        XYChart chart = new XYChart(1, 1);
        chart.setXAxisTitle(TEXT.get("curve.games"));
        chart.setYAxisTitle(TEXT.get("curve.score"));
        chart.addSeries(SERIES, new double[] {1, 2}, new double[] {1, 2}).setMarker(SeriesMarkers.NONE);
        XYStyler style = chart.getStyler();
        style.setLegendVisible(false);
        style.setChartTitleVisible(false);
        style.setPlotBorderVisible(false);
        style.setPlotGridVerticalLinesVisible(false);
        style.setPlotTicksMarksVisible(false);
        style.setAxisTicksLineVisible(false);
        style.setLocale(Locale.ROOT);
        style.setDecimalPattern("#,##0");
        style.setYAxisLabelAlignment(AxesChartStyler.TextAlignment.Right);
        style.setXAxisMin(0.0);
        style.setYAxisMin(0.0);
        Graphics2D g = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
        chart.paint(g, 400, 300);
        g.dispose();
        return chart;
    }

    private static void followTheme(XYChart chart) {
        XYStyler style = chart.getStyler();
        style.setChartBackgroundColor(Palette.of(Role.SURFACE));
        style.setPlotBackgroundColor(Palette.of(Role.SURFACE));
        style.setPlotGridLinesColor(Palette.of(Role.OUTLINE));
        style.setChartFontColor(Palette.of(Role.MUTED));
        style.setAxisTickLabelsColor(Palette.of(Role.MUTED));
        style.setAxisTickMarksColor(Palette.of(Role.OUTLINE));
        style.setAxisTitleFont(Fonts.ui(1, false));
        style.setAxisTickLabelsFont(Fonts.ui(0.9f, false));
        style.setXAxisTickMarkSpacingHint(UIScale.scale(110));
        XYSeries series = chart.getSeries(SERIES);
        series.setLineColor(Palette.of(Role.ACCENT));
        series.setLineWidth(UIScale.scale(2.5f));
    }
}
