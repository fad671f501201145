package plyground.ui.widgets;

import javax.swing.JMenu;
import javax.swing.event.MenuEvent;
import javax.swing.event.MenuListener;

/** For a menu whose entries come and go. */
public final class MenuFiller {
    private MenuFiller() {}

    /** Empties the menu and runs {@code fill} each time that it opens. */
    public static void onOpening(JMenu menu, Runnable fill) {
        menu.addMenuListener(new MenuListener() {
            @Override
            public void menuSelected(MenuEvent event) {
                menu.removeAll();
                fill.run();
            }

            @Override
            public void menuDeselected(MenuEvent event) {}

            @Override
            public void menuCanceled(MenuEvent event) {}
        });
    }
}
