package plyground.ui.help;

import java.util.Objects;
import javax.swing.JOptionPane;
import plyground.ui.shell.Menus.Menu;
import plyground.ui.shell.Workbench;
import plyground.ui.widgets.Command;
import plyground.ui.widgets.Dialogs;
import plyground.ui.widgets.Text;

/** The shortcut sheet and the About box. */
public final class HelpMenu {
    static final Text TEXT = Text.of(HelpMenu.class);

    private HelpMenu() {}

    public static void install(Workbench workbench) {
        workbench.menus().add(Menu.HELP, 50, Command.of(TEXT, "shortcuts", () -> ShortcutSheet.show(workbench)));
        workbench.menus().add(Menu.HELP, 60, Command.of(TEXT, "about", () -> showAbout(workbench)));
    }

    private static void showAbout(Workbench workbench) {
        String version = Objects.requireNonNullElse(HelpMenu.class.getPackage().getImplementationVersion(), "");
        String about = TEXT.get("about.text", version, workbench.host().folder(), Runtime.version());
        JOptionPane.showMessageDialog(
                workbench.frame(), Dialogs.wrapped(about), TEXT.get("about"), JOptionPane.PLAIN_MESSAGE);
    }
}
