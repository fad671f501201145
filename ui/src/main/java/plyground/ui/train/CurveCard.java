package plyground.ui.train;

import static plyground.ui.train.TrainFeature.TEXT;

import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import plyground.engine.train.Curve;
import plyground.engine.train.Totals;
import plyground.ui.theme.Fonts;
import plyground.ui.widgets.Card;
import plyground.ui.widgets.Labels;

/** The learning curve, under the figures that it has come to. */
final class CurveCard {
    private final JLabel score = new JLabel();
    private final JLabel effort = Labels.muted("");
    private final JLabel status = Labels.muted("");
    private final JLabel invitation = Labels.muted(TEXT.get("curve.empty"));
    private final CurveChart chart = new CurveChart();
    private final Card card;

    CurveCard() {
        score.setName("train.score");
        score.setFont(Fonts.ui(1.6f, true));
        effort.setName("train.effort");
        status.setName("train.status");
        JPanel body = Card.clear(new MigLayout("insets 0, fill, hidemode 3, gap 16 2", "[][0:0,grow]", "[][0:0,grow]"));
        body.add(score, "cell 0 0, aligny baseline");
        body.add(effort, "cell 1 0, aligny baseline, wmin 0");
        body.add(chart, "cell 0 1 2 1, grow");
        body.add(invitation, "cell 0 1 2 1, align center center, wmin 0");
        card = new Card("train.curve", TEXT.get("curve"), body);
        card.addControl(status);
    }

    JComponent component() {
        return card;
    }

    void show(Curve curve, String statusText) {
        Totals total = curve.total();
        boolean begun = total.games() > 0;
        double recent = curve.recent().meanScore();
        score.setText(begun ? TEXT.get("figures.score", recent) : "");
        effort.setText(begun ? TEXT.get("figures.effort", total.games(), total.moves(), total.seconds()) : "");
        status.setText(statusText);
        invitation.setVisible(!begun);
        chart.setVisible(begun);
        chart.getAccessibleContext().setAccessibleDescription(TEXT.get("figures.spoken", recent, total.games()));
        chart.show(curve.points());
    }
}
