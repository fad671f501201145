package plyground.ui.weights;

import com.formdev.flatlaf.ui.FlatSliderUI;
import com.formdev.flatlaf.util.ScaledEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JSlider;
import plyground.api.scene.Role;
import plyground.ui.theme.Palette;

/** A slider with small triangles above some of its values. */
final class MarkedSlider extends JSlider {
    private static final long serialVersionUID = 1L;
    private static final int MARK_HEIGHT = 5;

    private transient List<Integer> marks = List.of();

    MarkedSlider() {
        setOpaque(false);
        setRequestFocusEnabled(false);
        setBorder(new ScaledEmptyBorder(MARK_HEIGHT, 0, 0, 0));
    }

    void mark(List<Integer> values) {
        marks = values;
        repaint();
    }

    /** Only the look and feel knows where on the track a value lies. */
    @Override
    public void updateUI() {
        setUI(new FlatSliderUI() {
            @Override
            public void paint(Graphics graphics, JComponent component) {
                super.paint(graphics, component);
                Graphics2D g = (Graphics2D) graphics.create();
                g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
                g.setColor(Palette.of(Role.CHANCE));
                marks.forEach(value -> g.fill(triangle(xPositionForValue(value))));
                g.dispose();
            }
        });
    }

    private static Path2D triangle(int x) {
        float size = UIScale.scale((float) MARK_HEIGHT);
        Path2D path = new Path2D.Float();
        path.moveTo(x - size, 1);
        path.lineTo(x + size, 1);
        path.lineTo(x, 1 + 1.4 * size);
        path.closePath();
        return path;
    }
}
