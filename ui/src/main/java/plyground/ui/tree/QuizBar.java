package plyground.ui.tree;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Font;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;
import plyground.api.scene.Role;
import plyground.ui.diagram.Twig;
import plyground.ui.diagram.Words;
import plyground.ui.theme.Fonts;
import plyground.ui.theme.Palette;
import plyground.ui.widgets.Text;
import plyground.ui.widgets.WrapRow;

/** The quiz's question, the ways to answer it, and the verdict. */
@SuppressWarnings("serial")
final class QuizBar extends JPanel {
    private static final Text TEXT = Text.of(QuizBar.class);

    /** With more moves than this, one is typed. */
    private static final int MAX_BUTTONS = 9;

    private final Quiz quiz;
    private final Font font;
    private final JTextArea words = new JTextArea();
    private final JTextField answer = new JTextField(7);
    private final JButton check = new JButton(TEXT.get("quiz.check"));
    private final JButton next = new JButton(TEXT.get("quiz.next"));
    private final WrapRow controls = new WrapRow(6);

    QuizBar(Lesson lesson, float magnification) {
        super(new MigLayout("insets 0 2 0 0, wrap, gap 0 6", "[0:0,grow,fill]"));
        quiz = lesson.quiz;
        font = Fonts.ui(magnification, false);
        setOpaque(false);
        words.setName("quiz.words");
        words.setFont(Fonts.ui(magnification * 1.05f, true));
        words.setLineWrap(true);
        words.setWrapStyleWord(true);
        words.setEditable(false);
        words.setFocusable(false);
        words.setOpaque(false);
        answer.setName("quiz.answer");
        answer.getAccessibleContext().setAccessibleName(TEXT.get("quiz.answer"));
        answer.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, TEXT.get("quiz.answer"));
        answer.addActionListener(event -> check());
        check.setName("quiz.check");
        check.addActionListener(event -> check());
        next.setName("quiz.next");
        next.addActionListener(event -> quiz.next());
        next.registerKeyboardAction(event -> quiz.next(), KeyStroke.getKeyStroke("ENTER"), WHEN_FOCUSED);
        Stream.of(check, next).forEach(button -> button.putClientProperty(FlatClientProperties.STYLE_CLASS, "primary"));
        Stream.of(answer, check, next).forEach(control -> control.setFont(font));
        words.putClientProperty(FlatClientProperties.STYLE, "margin: 0,0,0,0");
        add(words, "wmin 0");
        add(controls);
        lesson.exploration.changes.listen(change -> {
            update();
            // Someone who is walking the tree with the arrow keys keeps the focus.
            if (change == Exploration.Change.RESHAPED) {
                takeFocus();
            }
        });
        quiz.on.listen(on -> update());
        quiz.verdict.listen(verdict -> {
            update();
            verdict.ifPresent(given -> takeFocus());
        });
        update();
    }

    /** Says whether there is a control to take it. */
    boolean takeFocus() {
        return isVisible() && (quiz.question().isPresent() ? answer : next).requestFocusInWindow();
    }

    private void check() {
        if (!quiz.answer(answer.getText())) {
            say(TEXT.get("quiz.notANumber"), Role.BAD);
            answer.selectAll();
        }
    }

    private void update() {
        setVisible(quiz.on.get());
        if (!quiz.on.get()) {
            return;
        }
        controls.removeAll();
        quiz.question().ifPresentOrElse(this::ask, this::conclude);
        controls.revalidate();
        controls.repaint();
    }

    private void ask(Twig twig) {
        boolean choosing = twig.isOpen() && Marking.taken(twig).isPresent();
        say(TEXT.get(choosing ? "quiz.askMove" : "quiz.askValue"), Role.TEXT);
        answer.setText("");
        controls.add(answer);
        controls.add(check);
        if (choosing && twig.branches().size() <= MAX_BUTTONS) {
            for (Twig branch : twig.branches()) {
                JButton move = new JButton(Words.name(branch.node()));
                move.setName("quiz.move." + branch.node().edge().event());
                move.setFont(font);
                move.addActionListener(event -> quiz.pick(branch));
                controls.add(move);
            }
        }
    }

    private void conclude() {
        boolean finished = quiz.isFinished();
        quiz.verdict
                .get()
                .ifPresentOrElse(
                        verdict -> say(
                                (verdict.right() ? "✓ " : "✗ ") + verdict.words(),
                                verdict.right() ? Role.GOOD : Role.BAD),
                        () -> say(TEXT.get(finished ? "quiz.finished" : "quiz.pickNode"), Role.TEXT));
        next.setEnabled(!finished);
        controls.add(next);
    }

    private void say(String text, Role role) {
        words.setText(text);
        words.setForeground(Palette.of(role));
    }
}
