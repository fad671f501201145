package plyground.ui.replay;

import java.util.Arrays;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import plyground.ui.widgets.Card;

/** The body of a card: parts one above another. */
final class Stack {
    private Stack() {}

    static JPanel of(JComponent... parts) {
        JPanel body = Card.clear(new MigLayout("insets 0, wrap, gap 0 6, hidemode 3", "[0:0,grow,fill]"));
        Arrays.stream(parts).forEach(part -> body.add(part, "wmin 0"));
        return body;
    }
}
