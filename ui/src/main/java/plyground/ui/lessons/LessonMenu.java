package plyground.ui.lessons;

import java.nio.file.Path;
import java.util.List;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import plyground.api.scene.Role;
import plyground.engine.files.UserFolders;
import plyground.engine.plugins.Catalog;
import plyground.ui.shell.Menus.Menu;
import plyground.ui.shell.Workbench;
import plyground.ui.widgets.Card;
import plyground.ui.widgets.Command;
import plyground.ui.widgets.Dialogs;
import plyground.ui.widgets.Labels;
import plyground.ui.widgets.Latest;
import plyground.ui.widgets.MenuFiller;
import plyground.ui.widgets.Text;

/** Lists the lessons in the Help menu, and offers the first one at the first start. Each opens as an unsaved copy. */
public final class LessonMenu {
    private static final Text TEXT = Text.of(LessonMenu.class);
    private static final String WELCOMED = "welcomed";

    private final Workbench workbench;
    private final Latest reading = new Latest();
    private final JPanel offer = Card.clear(new MigLayout("insets 0, fillx, wrap", "[0:0,grow]"));
    private final Card welcome = new Card("welcome", TEXT.get("welcome"), offer);

    private LessonMenu(Workbench workbench) {
        this.workbench = workbench;
    }

    public static void install(Workbench workbench) {
        LessonMenu menu = new LessonMenu(workbench);
        List<JMenuItem> shipped = Lesson.shipped().stream()
                .map(lesson -> menu.entry(lesson, "menu.lesson." + lesson.id()))
                .toList();
        workbench.menus().addItems(Menu.HELP, 0, shipped);
        workbench.menus().addItems(Menu.HELP, 0, List.of(menu.courseLessons()));
        if (workbench.preferences().get(WELCOMED).isEmpty()) {
            menu.offerFirstLesson();
        }
    }

    private JMenu courseLessons() {
        JMenu menu = new JMenu(TEXT.get("course"));
        menu.setName("menu.courseLessons");
        MenuFiller.onOpening(menu, () -> {
            Path folder = UserFolders.data().resolve("lessons");
            Lesson.savedIn(folder).forEach(lesson -> menu.add(entry(lesson, "menu.course." + lesson.title())));
            if (menu.getItemCount() == 0) {
                menu.add(TEXT.get("course.none", folder)).setEnabled(false);
            }
        });
        return menu;
    }

    private JMenuItem entry(Lesson lesson, String name) {
        JMenuItem item = new JMenuItem(lesson.title());
        item.setName(name);
        item.addActionListener(event -> open(lesson));
        return item;
    }

    private void offerFirstLesson() {
        Lesson first = Lesson.shipped().get(0);
        offer.add(Labels.paragraph(TEXT.get("welcome.text"), Role.TEXT), "growx, wmin 0");
        offer.add(Command.of(TEXT, "firstLesson", () -> open(first)).button(), "split 2");
        offer.add(Command.of(TEXT, "notNow", () -> welcome.setVisible(false)).button());
        workbench.explore().addCard(0, welcome);
        workbench.preferences().put(WELCOMED, "true");
    }

    private void open(Lesson lesson) {
        Catalog catalog = workbench.session().catalog();
        reading.run(
                cancelled -> lesson.read(catalog),
                saved -> {
                    if (workbench.switchTo(saved)) {
                        welcome.setVisible(false);
                        workbench.attention().gameTitled.fire(lesson.title());
                    }
                },
                refusal -> Dialogs.refuse(workbench.frame(), lesson.title(), refusal));
    }
}
