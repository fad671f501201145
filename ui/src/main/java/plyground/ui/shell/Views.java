package plyground.ui.shell;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.SwingUtilities;
import plyground.ui.widgets.Command;
import plyground.ui.widgets.MenuFiller;
import plyground.ui.widgets.Text;
import plyground.ui.widgets.Value;

/** The window's pages, with a tab and a menu entry for each. A page is built when it is first shown. */
public final class Views {
    /** The id of the page with the board and the search tree. */
    public static final String EXPLORE = "explore";

    private static final int MENU_GROUP = 0;
    private static final int SETTINGS_GROUP = 90;

    private final Pages pages = new Pages();
    private final Map<String, Queue<Runnable>> stepsLeft = new HashMap<>();
    private final Tabs tabs;
    private final Value<String> shown = new Value<>("");
    private final Menus menus;
    private String wanted = "";

    Views(Menus menus) {
        this.menus = menus;
        tabs = new Tabs(menus.bar(), shown);
        menus.addItems(
                Menus.Menu.EDIT,
                SETTINGS_GROUP,
                List.of(MenuFiller.submenu(Text.of(Views.class), "pageSettings", () -> MenuFiller.settingsIn(pages))));
    }

    /**
     * Adds a page.
     *
     * @param parts things to make first, each in an event of its own, for a page that is too slow to build in one
     */
    public void add(String id, String title, Supplier<? extends JComponent> page, Supplier<?>... parts) {
        stepsLeft.put(id, stepsToBuild(id, page, parts));
        Runnable open = () -> open(id, () -> {});
        tabs.add(id, title, open);
        JMenuItem item = MenuFiller.entry(title, open);
        item.setName("menu.view." + id);
        item.setAccelerator(Command.shortcut("cmd " + tabs.count()));

        menus.addItems(Menus.Menu.VIEW, MENU_GROUP, List.of(item));
    }

    /** Makes a page scroll, rather than clip, where it gets less than this room. The sizes are at 100%. */
    public static void needsRoom(JComponent page, int width, int height) {
        page.putClientProperty(Pages.LEAST_ROOM, new Dimension(width, height));
    }

    /** Shows a page and then runs {@code next}: at once if the page is built, and else after a few short events. */
    public void open(String id, Runnable next) {
        wanted = id;
        proceed(id, next);
    }

    /** Shows a page before it returns, however long that takes to build. */
    public void show(String id) {
        wanted = id;
        while (!stepsOf(id).isEmpty()) {
            stepsOf(id).remove().run();
        }
        pages.turnTo(id);
        shown.set(id);
    }

    /** The id of the page in view. */
    public Value<String> shown() {
        return shown;
    }

    JComponent inScrollPane() {
        return pages.inScrollPane();
    }

    private Queue<Runnable> stepsToBuild(String id, Supplier<? extends JComponent> page, Supplier<?>[] parts) {
        Queue<Runnable> steps = new ArrayDeque<>();
        for (Supplier<?> part : parts) {
            steps.add(() -> {
                var _ = part.get();
            });
        }
        steps.add(() -> {
            JComponent built = page.get();
            steps.add(() -> {
                pages.add(built, id);
                measure(built);
                pages.revalidate();
            });
        });
        return steps;
    }

    /** Swing keeps a component's sizes only once it is valid. Until then, each panel above it asks for them anew. */
    private static void measure(Component component) {
        if (component instanceof Container container) {
            Stream.of(container.getComponents()).forEach(Views::measure);
        }
        component.validate();
    }

    /** A page that is no longer wanted is still finished, since loose parts would miss a change of theme. */
    private void proceed(String id, Runnable next) {
        if (!pages.isDisplayable()) {
            return;
        }
        if (!stepsOf(id).isEmpty()) {
            stepsOf(id).remove().run();
            SwingUtilities.invokeLater(() -> proceed(id, next));
        } else if (wanted.equals(id)) {
            show(id);
            next.run();
        }
    }

    private Queue<Runnable> stepsOf(String id) {
        return Objects.requireNonNull(stepsLeft.get(id), id);
    }
}
