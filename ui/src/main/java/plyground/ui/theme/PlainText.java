package plyground.ui.theme;

import com.formdev.flatlaf.ui.FlatButtonUI;
import com.formdev.flatlaf.ui.FlatCheckBoxMenuItemUI;
import com.formdev.flatlaf.ui.FlatCheckBoxUI;
import com.formdev.flatlaf.ui.FlatLabelUI;
import com.formdev.flatlaf.ui.FlatMenuItemUI;
import com.formdev.flatlaf.ui.FlatMenuUI;
import com.formdev.flatlaf.ui.FlatRadioButtonMenuItemUI;
import com.formdev.flatlaf.ui.FlatRadioButtonUI;
import com.formdev.flatlaf.ui.FlatTabbedPaneUI;
import com.formdev.flatlaf.ui.FlatToggleButtonUI;
import com.formdev.flatlaf.ui.FlatToolTipUI;
import java.util.List;
import java.util.Properties;
import javax.swing.JComponent;
import javax.swing.plaf.ComponentUI;
import javax.swing.text.View;
import org.jspecify.annotations.Nullable;

/**
 * Keeps text as text. Swing renders a string that starts with {@code <html>}, and names come from users' files, so
 * every label, renderer, tool tip, tab, button and menu item gets its delegate here, with HTML turned off. One that wants
 * HTML sets its client property {@code html.disable} to false before its text.
 */
public final class PlainText extends ComponentUI {
    private static final String HTML_DISABLE = "html.disable";
    private static final List<String> DELEGATES = List.of(
            "LabelUI",
            "ToolTipUI",
            "ButtonUI",
            "ToggleButtonUI",
            "CheckBoxUI",
            "RadioButtonUI",
            "MenuUI",
            "MenuItemUI",
            "CheckBoxMenuItemUI",
            "RadioButtonMenuItemUI",
            "TabbedPaneUI");

    private PlainText() {}

    /** Swing calls this to make a component's delegate. */
    public static ComponentUI createUI(JComponent component) {
        if (component.getClientProperty(HTML_DISABLE) == null) {
            component.putClientProperty(HTML_DISABLE, true);
        }
        return switch (component.getUIClassID()) {
            case "LabelUI" -> FlatLabelUI.createUI(component);
            case "ToolTipUI" -> FlatToolTipUI.createUI(component);
            case "ButtonUI" -> FlatButtonUI.createUI(component);
            case "ToggleButtonUI" -> FlatToggleButtonUI.createUI(component);
            case "CheckBoxUI" -> FlatCheckBoxUI.createUI(component);
            case "RadioButtonUI" -> FlatRadioButtonUI.createUI(component);
            case "MenuUI" -> FlatMenuUI.createUI(component);
            case "MenuItemUI" -> FlatMenuItemUI.createUI(component);
            case "CheckBoxMenuItemUI" -> FlatCheckBoxMenuItemUI.createUI(component);
            case "RadioButtonMenuItemUI" -> FlatRadioButtonMenuItemUI.createUI(component);
            case "TabbedPaneUI" ->
                new FlatTabbedPaneUI() {
                    // Tabs take no notice of the client property.
                    @Override
                    protected @Nullable View getTextViewForTab(int tab) {
                        return null;
                    }
                };
            default -> throw new IllegalArgumentException(component.getUIClassID());
        };
    }

    static void install(Properties theme) {
        DELEGATES.forEach(delegate -> theme.setProperty(delegate, PlainText.class.getName()));
    }
}
