package plyground.ui.widgets;

import com.formdev.flatlaf.extras.FlatSVGIcon;
import java.awt.Color;
import java.awt.Component;
import java.awt.Image;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.Icon;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** The SVG files in {@code plyground/ui/icons}, drawn in the text colour of whatever shows them. */
public final class Icons {
    private Icons() {}

    public static Icon get(String name) {
        return load(name).setColorFilter(new FlatSVGIcon.ColorFilter(Icons::textColor));
    }

    /** The product's own icon, in the sizes that a desktop asks for. */
    public static List<Image> application() {
        FlatSVGIcon icon = load("plyground");
        return Stream.of(32, 128)
                .map(size -> icon.derive(size, size).getImage())
                .toList();
    }

    /** Loads the SVG reader, so that the first icon need not wait for it. Any thread may call this. */
    public static void warmUp() {
        load("plyground").hasFound();
    }

    private static FlatSVGIcon load(String name) {
        return new FlatSVGIcon("plyground/ui/icons/" + name + ".svg", Icons.class.getClassLoader());
    }

    private static Color textColor(@Nullable Component owner, Color drawn) {
        if (owner instanceof AbstractButton button && button.isSelected()) {
            return UIManager.getColor("ToggleButton.selectedForeground");
        }
        return owner == null ? drawn : owner.getForeground();
    }
}
