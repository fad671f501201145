package plyground.ui.shell;

import java.awt.BorderLayout;
import java.awt.Rectangle;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSplitPane;
import net.miginfocom.swing.MigLayout;
import plyground.engine.files.Preferences;
import plyground.ui.widgets.Card;
import plyground.ui.widgets.Column;
import plyground.ui.widgets.Command;
import plyground.ui.widgets.Text;
import plyground.ui.widgets.Value;

/** The main page: places for the board, the tree and the cards around them. Its panes resize and fold away. */
public final class Explore {
    public enum Slot {
        TOOLBAR,
        BOARD,
        BELOW_BOARD,
        CENTER,
        BOTTOM
    }

    private static final Text TEXT = Text.of(Explore.class);

    private final Preferences preferences;
    private final Map<Slot, JPanel> slots = new EnumMap<>(Slot.class);
    private final Column side = new Column(8);
    private final NavigableSet<Integer> sideOrder = new TreeSet<>();
    private final JPanel page =
            Card.clear(new MigLayout("insets 0, fill, wrap, gap 0 8", "[0:0,fill]", "[][grow,fill]"));

    Explore(Preferences preferences, Menus menus) {
        this.preferences = preferences;
        for (Slot slot : Slot.values()) {
            JPanel holder = new JPanel(new BorderLayout());
            holder.setOpaque(false);
            slots.put(slot, holder);
        }
        JScrollPane cards = side.inScrollPane();
        Split left = split("board", JSplitPane.VERTICAL_SPLIT, 0.62, slot(Slot.BOARD), slot(Slot.BELOW_BOARD));
        Split upper = split("tree", JSplitPane.HORIZONTAL_SPLIT, 0.675, slot(Slot.CENTER), cards);
        JPanel right = Card.clear(new MigLayout("insets 0, fill, wrap, gap 0 8, hidemode 3", "[0:0,fill]"));
        right.add(upper, "h 0:0, grow, push");
        right.add(slot(Slot.BOTTOM));
        Split whole = split("left", JSplitPane.HORIZONTAL_SPLIT, 0.26, left, right);
        page.add(slot(Slot.TOOLBAR));
        page.add(whole, "h 0:0, gapx 8 8");

        Map<String, Value<Boolean>> shown = Map.of(
                "showCandidates", foldAway("showCandidates", slot(Slot.BELOW_BOARD)),
                "showCards", foldAway("showCards", cards),
                "showReplay", foldAway("showReplay", slot(Slot.BOTTOM)));
        shown.entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(pane -> menus.add(Menus.Menu.VIEW, 20, Command.toggle(TEXT, pane.getKey(), pane.getValue())));
        menus.add(Menus.Menu.VIEW, 21, Command.of(TEXT, "resetLayout", () -> {
            List.of(left, upper, whole).forEach(Split::reset);
            shown.values().forEach(pane -> pane.set(true));
        }));
    }

    public void put(Slot slot, JComponent component) {
        slot(slot).add(component);
    }

    /**
     * Adds a card to the column on the right, where cards stand in the order of their numbers.
     *
     * @return whether the card is unfolded, which is remembered
     */
    public Value<Boolean> addCard(int order, Card card) {
        Value<Boolean> open = remembered("layout.card." + card.getName());
        card.makeFoldable(open);
        sideOrder.add(order);
        side.add(card, sideOrder.headSet(order).size());
        return open;
    }

    /** A new game's notes and players are at the top of the column. */
    void showFirstCards() {
        side.scrollRectToVisible(new Rectangle());
    }

    JComponent component() {
        return page;
    }

    private JPanel slot(Slot slot) {
        return Objects.requireNonNull(slots.get(slot));
    }

    private Split split(String name, int orientation, double share, JComponent first, JComponent second) {
        return new Split(name, orientation, share, first, second, preferences);
    }

    private Value<Boolean> foldAway(String id, JComponent pane) {
        Value<Boolean> shown = remembered("layout." + id);
        pane.setVisible(shown.get());
        shown.listen(visible -> {
            pane.setVisible(visible);
            ((JComponent) pane.getParent()).revalidate();
        });
        return shown;
    }

    private Value<Boolean> remembered(String key) {
        Value<Boolean> on =
                new Value<>(preferences.get(key).map(Boolean::parseBoolean).orElse(true));
        on.listen(now -> preferences.put(key, now.toString()));
        return on;
    }
}
