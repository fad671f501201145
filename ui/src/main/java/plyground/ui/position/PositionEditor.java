package plyground.ui.position;

import static plyground.ui.position.PositionMenu.TEXT;

import java.awt.Window;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;
import plyground.api.BadInputException;
import plyground.api.Game;
import plyground.api.State;
import plyground.api.scene.Action;
import plyground.api.scene.Look;
import plyground.api.scene.Picture;
import plyground.api.scene.Role;
import plyground.api.scene.Scene;
import plyground.engine.plugins.PluginFault;
import plyground.engine.session.Inquirer;
import plyground.engine.session.OpenGame;
import plyground.ui.scene.Backlog;
import plyground.ui.scene.SceneView;
import plyground.ui.theme.Fonts;
import plyground.ui.widgets.Keys;
import plyground.ui.widgets.Labels;
import plyground.ui.widgets.Typing;

/** A dialog with a position as a board to click and as text to type. Each follows the other. */
final class PositionEditor {
    private final Game<State> game;
    private final JDialog dialog;
    private final Inquirer inquirer;
    private final Backlog backlog;
    private final SceneView board;
    private final JTextArea text = new JTextArea(3, 20);
    private final JTextArea problem = Labels.paragraph("", Role.BAD);
    private final JButton use = new JButton(TEXT.get("use"));
    private State state;
    private String draft = "";
    private boolean accepted;

    /** Whether the board shows the text and the draft as they are now. */
    private boolean current;

    PositionEditor(Window owner, OpenGame open) {
        game = open.game();
        inquirer = open.inquirer();
        state = open.state().view();
        backlog = new Backlog(() -> !current);
        board = new SceneView(backlog);
        dialog = new JDialog(owner, TEXT.get("editPosition.title"), JDialog.ModalityType.APPLICATION_MODAL);
        dialog.setName("positionEditor");
        dialog.setDefaultCloseOperation(JDialog.DISPOSE_ON_CLOSE);
        dialog.setContentPane(layOut());
        dialog.getRootPane().setDefaultButton(use);
        dialog.getRootPane()
                .registerKeyboardAction(
                        _ -> dialog.dispose(), KeyStroke.getKeyStroke("ESCAPE"), JComponent.WHEN_IN_FOCUSED_WINDOW);
        board.onAction(this::act);
        text.getDocument().addDocumentListener(new Typing(this::readText));
        text.setText(state.position());
    }

    /** Waits for the user, and gives the position to play from unless they cancel. */
    Optional<State> ask() {
        dialog.pack();
        dialog.setSize(
                dialog.getWidth(),
                Math.min(dialog.getHeight(), dialog.getOwner().getHeight()));
        dialog.setLocationRelativeTo(dialog.getOwner());
        dialog.setVisible(true);
        return accepted ? Optional.of(state) : Optional.empty();
    }

    private JPanel layOut() {
        board.setName("editorBoard");
        text.setName("positionText");
        text.setFont(Fonts.mono(1));
        text.setLineWrap(true);
        Keys.tabLeaves(text);
        problem.setName("positionProblem");
        use.setName("usePosition");
        use.addActionListener(_ -> {
            accepted = true;
            dialog.dispose();
        });
        JButton cancel = new JButton(TEXT.get("cancel"));
        cancel.addActionListener(_ -> dialog.dispose());
        JLabel label = Labels.muted(TEXT.get("asText"));
        label.setLabelFor(text);

        JPanel panel = new JPanel(new MigLayout("insets 16, fill, wrap", "[520,fill]"));
        panel.add(board, "h 120:400, grow, push");
        panel.add(label);
        panel.add(new JScrollPane(text), "hmin 60");
        panel.add(problem, "h 38!, w 0:0");
        JPanel buttons = new JPanel(new MigLayout("insets 0, fillx, nogrid"));
        buttons.add(use, "tag ok");
        buttons.add(cancel, "tag cancel");
        panel.add(buttons);
        return panel;
    }

    private void act(Action action) {
        if (action instanceof Action.Edit edit) {
            draft = edit.draft();
            text.setText(edit.position());
        } else if (action instanceof Action.Draft change) {
            draft = change.text();
            readText();
        }
    }

    private void readText() {
        String typed = text.getText();
        String drafted = draft;
        current = false;
        use.setEnabled(false);
        inquirer.askAbout(this, () -> read(typed, drafted), reading -> {
            if (typed.equals(text.getText()) && drafted.equals(draft)) {
                show(reading);
            }
        });
    }

    private Reading read(String typed, String drafted) {
        try {
            State read = game.read(typed);
            Picture<State> picture = game.picture();
            return new Reading.Position(
                    read, picture.editor(read, drafted).orElseGet(() -> picture.scene(read, Look.PLAIN)));
        } catch (BadInputException | PluginFault refused) {
            return new Reading.Refusal(String.valueOf(refused.getMessage()));
        }
    }

    private void show(Reading reading) {
        switch (reading) {
            case Reading.Position(State read, Scene scene) -> {
                state = read;
                board.show(scene);
                problem.setText("");
                use.setEnabled(true);
            }
            case Reading.Refusal(String why) -> problem.setText(why);
        }
        current = true;
        backlog.proceed();
    }

    private sealed interface Reading {
        record Position(State state, Scene scene) implements Reading {}

        record Refusal(String why) implements Reading {}
    }
}
