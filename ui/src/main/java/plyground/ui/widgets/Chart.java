package plyground.ui.widgets;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.Locale;
import java.util.function.Consumer;
import javax.swing.JPanel;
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

    private transient Easel.Subject subject = Easel.BLANK;
    private final transient Easel easel = new Easel(this, () -> subject);

    /** The name is for tests, and the title for screen readers. */
    public Chart(String name, String title) {
        setName(name);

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
        subject = (g, width, height) -> draw(plot, g, width, height);
        easel.refresh();
    }

    /** Shows nothing. */
    public void clear() {
        getAccessibleContext().setAccessibleDescription("");
        subject = Easel.BLANK;
        easel.refresh();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        easel.show(graphics);
    }

    private static void draw(Consumer<XYChart> plot, Graphics2D g, int width, int height) {
        float scale = UIScale.getUserScaleFactor();
        if (width > scale * LEAST_WIDTH && height > scale * LEAST_HEIGHT) {
            XYChart chart = new XYChart(1, 1);
            style(chart.getStyler());
            plot.accept(chart);
            g.scale(scale, scale);
            chart.paint(g, (int) (width / scale), (int) (height / scale));
        }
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
