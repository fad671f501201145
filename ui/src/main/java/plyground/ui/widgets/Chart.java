package plyground.ui.widgets;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Locale;
import java.util.function.Consumer;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.XYStyler;
import plyground.api.scene.Role;
import plyground.ui.theme.Fonts;
import plyground.ui.theme.Palette;

/** A chart that follows the theme and the scale. Give its series {@link Palette} colours, and sizes at 100%. */
public final class Chart extends JPanel {
    private static final long serialVersionUID = 1L;

    /** Below this size the axes leave no room for a plot. */
    private static final int LEAST_WIDTH = 200;

    private static final int LEAST_HEIGHT = 70;

    private final transient Latest builder = new Latest();
    private transient @Nullable XYChart chart;

    /** The name is for tests, and the title for screen readers. */
    public Chart(String name, String title) {
        setName(name);
        setOpaque(false);
        getAccessibleContext().setAccessibleName(title);
    }

    /**
     * Shows another plot.
     *
     * @param values what it shows, in words for a screen reader
     * @param plot adds the axes and at least one series, off the event thread
     */
    public void show(String values, Consumer<XYChart> plot) {
        getAccessibleContext().setAccessibleDescription(values);
        boolean first = chart == null;
        builder.run(cancelled -> build(plot, first), this::take, refusal -> clear());
    }

    /** Shows nothing. */
    public void clear() {
        builder.cancel();
        getAccessibleContext().setAccessibleDescription("");
        take(null);
    }

    private void take(@Nullable XYChart built) {
        chart = built;
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        if (chart != null && getWidth() > UIScale.scale(LEAST_WIDTH) && getHeight() > UIScale.scale(LEAST_HEIGHT)) {
            Graphics2D g = (Graphics2D) graphics.create();
            UIScale.scaleGraphics(g);
            chart.paint(g, UIScale.unscale(getWidth()), UIScale.unscale(getHeight()));
            g.dispose();
        }
    }

    private static XYChart build(Consumer<XYChart> plot, boolean rehearse) {
        XYChart chart = new XYChart(1, 1);
        style(chart.getStyler());
        plot.accept(chart);
        if (rehearse) {
            // The first painting loads many classes, which the event thread must not wait for.
            Graphics2D g = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
            chart.paint(g, 400, 300);
            g.dispose();
        }
        return chart;
    }

    private static void style(XYStyler style) {
        style.setLegendVisible(false);
        style.setChartTitleVisible(false);
        style.setChartPadding(4);
        style.setPlotBorderVisible(false);
        style.setPlotGridVerticalLinesVisible(false);
        style.setPlotTicksMarksVisible(false);
        style.setPlotGridLinesStroke(new BasicStroke(1));
        style.setAxisTicksLineVisible(false);
        style.setAxisTitlePadding(6);
        style.setLocale(Locale.ROOT);
        style.setDecimalPattern("#,##0.######");
        style.setXAxisTickMarkSpacingHint(90);
        style.setYAxisLabelAlignment(AxesChartStyler.TextAlignment.Right);
        style.setChartBackgroundColor(Palette.of(Role.SURFACE));
        style.setPlotBackgroundColor(Palette.of(Role.SURFACE));
        style.setPlotGridLinesColor(Palette.of(Role.OUTLINE));
        style.setChartFontColor(Palette.of(Role.MUTED));
        style.setAxisTickLabelsColor(Palette.of(Role.MUTED));
        style.setAxisTickMarksColor(Palette.of(Role.OUTLINE));
        style.setAxisTitleFont(Fonts.scene(12, false));
        style.setAxisTickLabelsFont(Fonts.scene(11, false));
    }
}
