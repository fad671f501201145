package plyground.ui.widgets;

import com.formdev.flatlaf.extras.FlatSVGIcon;
import java.awt.Color;
import java.awt.Component;
import javax.swing.AbstractButton;
import javax.swing.Icon;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** The SVG files in {@code plyground/ui/icons}, drawn in the text colour of whatever shows them. */
public final class Icons {
    private Icons() {}

    public static Icon get(String name) {
        FlatSVGIcon icon = new FlatSVGIcon("plyground/ui/icons/" + name + ".svg", Icons.class.getClassLoader());
        return icon.setColorFilter(new FlatSVGIcon.ColorFilter(Icons::textColor));
    }

    private static Color textColor(@Nullable Component owner, Color drawn) {
        if (owner instanceof AbstractButton button && button.isSelected()) {
            return UIManager.getColor("ToggleButton.selectedForeground");
        }
        return owner == null ? drawn : owner.getForeground();
    }
}
