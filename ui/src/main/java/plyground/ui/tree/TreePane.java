package plyground.ui.tree;

import java.util.List;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import plyground.api.scene.Role;
import plyground.ui.theme.Fonts;
import plyground.ui.theme.Palette;
import plyground.ui.widgets.Labels;
import plyground.ui.widgets.MenuFiller;
import plyground.ui.widgets.Text;

/** The tree with all that goes under it, or the reason why there is no tree. */
@SuppressWarnings("serial")
final class TreePane extends JPanel {
    private final TreeCanvas canvas;
    private final QuizBar quiz;

    private final JLabel notice = new JLabel();
    private final MigLayout noticePlace = new MigLayout("fill, insets 4");
    private final JTextArea failure = Labels.paragraph("", Role.BAD);

    TreePane(TreeParts parts, TreeCommands commands, float magnification) {
        super(new MigLayout("insets 0, fill, wrap, hidemode 3, gap 0 6", "[0:0,grow,fill]"));
        setOpaque(false);
        canvas = new TreeCanvas(parts, magnification);
        quiz = new QuizBar(parts, magnification);

        notice.setName("tree.notice");
        notice.setFont(Fonts.ui(magnification, false));
        notice.setForeground(Palette.of(Role.MUTED));
        notice.setBackground(Palette.of(Role.SURFACE));
        notice.setOpaque(true);
        canvas.setLayout(noticePlace);
        canvas.add(notice);
        failure.setName("tree.failure");
        failure.setFont(Fonts.ui(magnification, false));
        add(canvas, "h 0:0, grow, push");
        add(failure, "hmax 50%");
        add(new StepBar(parts, commands));
        add(quiz);
        add(new Strip(parts, commands.showSource, magnification), "h pref!");
        parts.exploration.changes.listen(_ -> update(parts.exploration));
        update(parts.exploration);
    }

    TreeCanvas canvas() {
        return canvas;
    }

    List<JMenuItem> quizEntries() {
        return MenuFiller.entriesFor(quiz);
    }

    void takeFocus() {
        if (!quiz.takeFocus()) {
            canvas.requestFocusInWindow();
        }
    }

    private void update(Exploration exploration) {
        Exploration.Notice told = exploration.notice();
        boolean empty = exploration.diagram().isEmpty();
        Labels.say(failure, told.failure() ? told.text() : "");
        String text = told.failure() ? (empty ? Text.of(TreePane.class).get("failed") : "") : told.text();
        notice.setText(text);
        notice.setVisible(!text.isEmpty());
        noticePlace.setComponentConstraints(
                notice, empty ? "align center center, wmin 0" : "align left bottom, wmin 0");
    }
}
