package plyground.ui.grade;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import javax.swing.Icon;
import plyground.api.scene.Role;
import plyground.ui.theme.Palette;

/** A ring that is filled as far as points were earned. */
record Standing(double score, double most) implements Icon {
    private static final int SIZE = 14;

    @Override
    public void paintIcon(Component component, Graphics graphics, int x, int y) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.translate(x, y);
        UIScale.scaleGraphics(g);
        g.setColor(Palette.of(score >= most ? Role.GOOD : score > 0 ? Role.CHANCE : Role.BAD));
        g.draw(new Ellipse2D.Double(1, 1, SIZE - 3, SIZE - 3));
        g.fill(new Arc2D.Double(1, 1, SIZE - 2, SIZE - 2, 90, score >= most ? 360 : -360 * score / most, Arc2D.PIE));
        g.dispose();
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(SIZE);
    }

    @Override
    public int getIconHeight() {
        return UIScale.scale(SIZE);
    }
}
