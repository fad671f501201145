package plyground.ui.why;

import static plyground.ui.why.WhyFeature.TEXT;

import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;
import plyground.api.Numbers;
import plyground.api.explain.Candidate;
import plyground.api.scene.Role;
import plyground.engine.session.Finding;
import plyground.engine.session.Session;
import plyground.ui.shell.Attention;
import plyground.ui.shell.Workbench;
import plyground.ui.widgets.Card;
import plyground.ui.widgets.Command;
import plyground.ui.widgets.Labels;

/** The moves that the strategy weighed, best first, with a warning of the riskiest. */
final class CandidatesCard {
    private final Session session;
    private final Attention attention;
    private final CandidateRow row = new CandidateRow();
    private final JList<Candidate> list = new JList<>() {
        @Override
        public boolean getScrollableTracksViewportWidth() {
            return true;
        }
    };
    private final JScrollPane scroll = new JScrollPane(list);
    private final JTextArea note = Labels.paragraph("", Role.MUTED);
    private final JTextArea warning = Labels.paragraph("", Role.BAD);
    private final Command play = Command.of(TEXT, "playCandidate", this::playSelected);
    private final Card card;
    private List<Candidate> shown = List.of();
    private boolean filling;

    CandidatesCard(Workbench workbench) {
        session = workbench.session();
        attention = workbench.attention();
        note.setName("candidatesNote");
        warning.setName("riskWarning");
        scroll.setBorder(BorderFactory.createEmptyBorder());
        JPanel body = Card.clear(new MigLayout("insets 0, fillx, wrap, hidemode 3, gap 0 2", "[0:0,fill]"));
        body.add(scroll, "h 0:0, grow, push");
        body.add(note, "top");
        body.add(warning);
        card = new Card("candidatesCard", TEXT.get("candidates"), body);
        card.addControl(Labels.muted(TEXT.get("candidates.columns")));
        setUpList();

        session.analyst().changes().listen(_ -> refresh());
        attention.valuesHidden.listen(_ -> refresh());
        attention.move.listen(_ -> select());
        refresh();
    }

    Command play() {
        return play;
    }

    Card card() {
        return card;
    }

    private void setUpList() {
        list.setName("candidates");
        list.getAccessibleContext().setAccessibleName(TEXT.get("candidates"));
        list.setToolTipText(TEXT.get("candidates.tip"));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setCellRenderer(row);
        // A click picks a candidate and leaves the arrow keys with the board.
        list.setRequestFocusEnabled(false);
        list.addListSelectionListener(_ -> {
            play.setEnabled(!list.isSelectionEmpty());
            if (!filling && !list.isSelectionEmpty()) {
                attention.move.set(list.getSelectedValue().move());
            }
        });
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2) {
                    playSelected();
                }
            }
        });
    }

    private void refresh() {
        Finding finding = session.analyst().finding();
        boolean hidden = attention.valuesHidden.get();
        String words = "";
        shown = List.of();
        if (finding instanceof Finding.Explained found) {
            shown = hidden
                    ? found.explanation().candidates()
                    : Ranking.of(found).candidates();
            row.prepare(shown, found.decision().move().notation(), hidden);
            if (shown.isEmpty() && !hidden) {
                words = TEXT.get("candidates.none", found.decision().move().label());
            }
        } else {
            words = WhyFeature.excuseFor(finding);
        }
        filling = true;
        list.setListData(shown.toArray(Candidate[]::new));
        filling = false;
        select();
        scroll.setVisible(!shown.isEmpty());
        Labels.say(note, words);
        Labels.say(warning, hidden ? "" : riskiest().orElse(""));
    }

    private Optional<String> riskiest() {
        return shown.stream()
                .filter(candidate -> candidate.risk() > 0)
                .max(Comparator.comparingDouble(Candidate::risk))
                .map(worst -> TEXT.get("candidates.risk", worst.label(), Numbers.percent(worst.risk())));
    }

    private void select() {
        int picked = shown.stream().map(Candidate::move).toList().indexOf(attention.move.get());
        filling = true;
        if (picked >= 0 || (!shown.isEmpty() && !attention.valuesHidden.get())) {
            list.setSelectedIndex(Math.max(0, picked));
            list.ensureIndexIsVisible(Math.max(0, picked));
        } else {
            list.clearSelection();
        }
        filling = false;
        play.setEnabled(!list.isSelectionEmpty());
    }

    private void playSelected() {
        if (!list.isSelectionEmpty()) {
            session.playByHand(list.getSelectedValue().move());
        }
    }
}
