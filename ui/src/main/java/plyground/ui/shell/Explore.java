package plyground.ui.shell;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSplitPane;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import plyground.api.Numbers;
import plyground.engine.files.Preferences;
import plyground.ui.widgets.Card;
import plyground.ui.widgets.Column;
import plyground.ui.widgets.Command;
import plyground.ui.widgets.MenuFiller;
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

    private static final String TOOLBAR_HEIGHT = "layout.toolbar.height";
    private static final int USUAL_TOOLBAR_HEIGHT = 42;

    private final Preferences preferences;
    private final Map<Slot, JPanel> slots = new EnumMap<>(Slot.class);
    private final Map<JComponent, Value<Boolean>> foldable = new HashMap<>();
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
        // The board shows before the toolbar is built, and must not move then.
        double toolbarHeight =
                Numbers.parse(preferences.get(TOOLBAR_HEIGHT).orElse("")).orElse(UIScale.scale(USUAL_TOOLBAR_HEIGHT));
        slot(Slot.TOOLBAR).setPreferredSize(new Dimension(0, (int) toolbarHeight));
        page.add(slot(Slot.TOOLBAR), "h pref!");
        page.add(whole, "h 0:0, gapx 8 8");
        Views.needsRoom(page, 900, 440);

        makeFoldable("showCandidates", slot(Slot.BELOW_BOARD), menus);
        makeFoldable("showCards", cards, menus);
        makeFoldable("showReplay", slot(Slot.BOTTOM), menus);
        menus.addItems(Menus.Menu.VIEW, 20, List.of(MenuFiller.submenu(TEXT, "foldCards", this::foldEntries)));
        menus.add(Menus.Menu.VIEW, 21, Command.of(TEXT, "resetLayout", () -> {
            List.of(left, upper, whole).forEach(Split::reset);
            foldable.values().forEach(pane -> pane.set(true));
        }));
    }

    public void put(Slot slot, JComponent component) {
        slot(slot).add(component);
        slot(slot).revalidate();
    }

    /**
     * Adds a card to the column on the right, where cards stand in the order of their numbers.
     *
     * @return whether the card is unfolded, which is remembered
     */
    public Value<Boolean> addCard(int order, Card card) {
        Value<Boolean> open = Value.remembered(preferences, "layout.card." + card.getName());
        card.makeFoldable(open);
        sideOrder.add(order);
        side.add(card, sideOrder.headSet(order).size());
        side.revalidate();
        return open;
    }

    /** Brings a part of the page into view, though its pane be folded away or its card scrolled out of sight. */
    public void reveal(JComponent part) {
        foldable.forEach((pane, shown) -> shown.set(shown.get() || pane.isAncestorOf(part)));
        SwingUtilities.invokeLater(() -> part.scrollRectToVisible(new Rectangle(part.getSize())));
    }

    /** Gives the toolbar, now that it is built, the room that it asks for, and keeps as much at the next launch. */
    void fitToolbar() {
        JPanel toolbar = slot(Slot.TOOLBAR);
        toolbar.setPreferredSize(null);
        toolbar.revalidate();
        preferences.put(TOOLBAR_HEIGHT, Integer.toString(toolbar.getPreferredSize().height));
    }

    /** A new game's notes and players are at the top of the column. */
    void showFirstCards() {
        side.scrollRectToVisible(new Rectangle());
    }

    JComponent component() {
        return page;
    }

    private List<JMenuItem> foldEntries() {
        return Stream.of(side.getComponents())
                .flatMap(card -> ((Card) card).foldEntries().stream())
                .toList();
    }

    private JPanel slot(Slot slot) {
        return Objects.requireNonNull(slots.get(slot));
    }

    private Split split(String name, int orientation, double share, JComponent first, JComponent second) {
        return new Split(name, orientation, share, first, second, preferences);
    }

    private void makeFoldable(String id, JComponent pane, Menus menus) {
        Value<Boolean> shown = Value.remembered(preferences, "layout." + id);
        pane.setVisible(shown.get());
        shown.listen(visible -> {
            pane.setVisible(visible);
            ((JComponent) pane.getParent()).revalidate();
        });
        foldable.put(pane, shown);
        menus.add(Menus.Menu.VIEW, 20, Command.toggle(TEXT, id, shown));
    }
}
