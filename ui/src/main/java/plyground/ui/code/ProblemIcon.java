package plyground.ui.code;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import plyground.api.scene.Role;
import plyground.ui.theme.Palette;

/** An exclamation mark in a disc. */
final class ProblemIcon extends FlatAbstractIcon {
    ProblemIcon() {
        super(12, 12, Palette.of(Role.BAD));
    }

    @Override
    protected void paintIcon(Component component, Graphics2D g) {
        g.fill(new Ellipse2D.Float(0, 0, 12, 12));
        g.setColor(Palette.of(Role.SURFACE));
        g.fill(new Rectangle2D.Float(5, 2, 2, 5));
        g.fill(new Rectangle2D.Float(5, 8, 2, 2));
    }
}
