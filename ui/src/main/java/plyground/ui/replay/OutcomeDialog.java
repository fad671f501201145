package plyground.ui.replay;

import static plyground.ui.replay.ReplayFeature.TEXT;

import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.Optional;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import plyground.api.Numbers;
import plyground.api.State;
import plyground.api.scene.Picture;
import plyground.engine.record.Future;
import plyground.engine.record.Turn;
import plyground.engine.session.OpenGame;
import plyground.ui.scene.SceneView;
import plyground.ui.shell.Workbench;
import plyground.ui.widgets.Card;
import plyground.ui.widgets.Dialogs;

/** Asks what chance is to do after a move, with a picture of the outcome that is selected. */
final class OutcomeDialog {
    private OutcomeDialog() {}

    static Optional<Future> ask(Workbench workbench, Turn turn, List<Future> futures) {
        var choices = new JList<>(futures.stream()
                .map(future -> String.join(" ", future.outcomes()) + "    " + Numbers.percent(future.probability()))
                .toArray(String[]::new));
        choices.setName("outcomes");
        choices.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        choices.setSelectedIndex(futures.stream().map(Future::outcomes).toList().indexOf(turn.outcomes()));
        choices.setVisibleRowCount(12);
        choices.getAccessibleContext().setAccessibleName(TEXT.get("whatIf.title"));
        choices.addHierarchyListener(_ -> {
            if (choices.isShowing()) {
                choices.ensureIndexIsVisible(choices.getSelectedIndex());
                // The dialog gives the focus to its default button as it gains it.
                SwingUtilities.getWindowAncestor(choices).addWindowFocusListener(new WindowAdapter() {
                    @Override
                    public void windowGainedFocus(WindowEvent gained) {
                        choices.requestFocusInWindow();
                    }
                });
            }
        });
        OpenGame game = workbench.session().game();
        Picture<State> picture = game.game().picture();
        SceneView preview = new SceneView();
        preview.setName("outcome");
        preview.setFocusable(false);
        Runnable showChosen = () -> {
            Future future = futures.get(Math.max(0, choices.getSelectedIndex()));
            String event = future.outcomes().getLast();
            game.inquirer()
                    .askAbout(preview, () -> picture.thumbnail(future.state().view(), event), preview::show);
        };
        choices.addListSelectionListener(_ -> showChosen.run());
        showChosen.run();
        JPanel beside = Card.clear(new MigLayout("insets 0, fill, gap 12", "[grow,fill][220!,fill]", "[fill]"));
        beside.add(new JScrollPane(choices));
        beside.add(preview, "h 0:220, wmin 0");
        Object[] form = {Dialogs.wrapped(TEXT.get("whatIf.question", turn.move())), beside};
        boolean chosen = Dialogs.fillIn(workbench.frame(), TEXT.get("whatIf.title"), form);
        return chosen && !choices.isSelectionEmpty()
                ? Optional.of(futures.get(choices.getSelectedIndex()))
                : Optional.empty();
    }
}
