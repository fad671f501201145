package plyground.ui.tree;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.RenderingHints;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import plyground.api.Numbers;
import plyground.api.explain.Node;
import plyground.api.scene.Role;
import plyground.engine.session.Inquirer;
import plyground.ui.diagram.Boards;
import plyground.ui.diagram.Diagram;
import plyground.ui.diagram.Playback;
import plyground.ui.diagram.Words;
import plyground.ui.scene.SceneView;
import plyground.ui.theme.Fonts;
import plyground.ui.theme.Palette;
import plyground.ui.widgets.Column;
import plyground.ui.widgets.Command;
import plyground.ui.widgets.Labels;
import plyground.ui.widgets.Text;

/** The box under the tree: what just happened, or the selected node's board, reason, arithmetic and facts. */
@SuppressWarnings("serial")
final class Strip extends JPanel {
    private static final Text TEXT = Text.of(Strip.class);
    private static final double LARGEST_SHARE = 0.23;
    private static final int PADDING = 7;
    private static final int LINE_GAP = 2;
    private static final String BETWEEN_FACTS = "  ·  ";

    private final Exploration exploration;
    private final Inquirer inquirer;
    private final SceneView board = new SceneView();
    private final JTextArea reason = Labels.paragraph("", Role.TEXT);
    private final JTextArea arithmetic = Labels.paragraph("", Role.TEXT);
    private final JTextArea facts = Labels.paragraph("", Role.MUTED);
    private final AbstractButton source;
    private final Column words = new Column(LINE_GAP);
    private final JScrollPane scroller;
    private final int leastHeight;
    private int needed;
    private int neededAtWidth;
    private boolean stepping;

    Strip(TreeParts parts, Command showSource, float magnification) {
        super(new MigLayout("insets %1$s 8 %1$s 6, fill, hidemode 3, gap 10".formatted(PADDING)));
        exploration = parts.exploration;
        inquirer = parts.inquirer;
        setOpaque(false);
        board.setName("tree.board");
        board.setFocusable(false);
        reason.setName("tree.reason");
        reason.setFont(Fonts.ui(magnification, false));
        arithmetic.setName("tree.arithmetic");
        arithmetic.setFont(Fonts.mono(0.95f * magnification));
        facts.setName("tree.facts");
        facts.setFont(Fonts.ui(0.92f * magnification, false));
        source = showSource.button();
        source.setToolTipText(TEXT.get("showSource"));

        List.of(reason, arithmetic, facts).forEach(words::add);
        scroller = words.inReadingPane(TEXT.get("aboutNode"));
        leastHeight = Math.round(56 * magnification);
        add(board, "w %1$s!, h %1$s!, top".formatted(leastHeight));
        add(scroller, "w 0:0, h 0:0, grow, push");
        add(source, "top, wmax 30%");
        words.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                revalidate();
            }
        });
        exploration.changes.listen(_ -> update());
        update();
    }

    /** As tall as the longest text so far, up to a share of the pane, so that the tree above it holds still. */
    @Override
    public Dimension getPreferredSize() {
        if (neededAtWidth != getWidth()) {
            neededAtWidth = getWidth();
            needed = 0;
        } else if (isWrapped()) {
            // Not the column's own preferred height, which may be kept from when it was narrower.
            needed = Math.max(
                    needed,
                    Stream.of(reason, arithmetic, facts)
                            .filter(JTextArea::isVisible)
                            .mapToInt(text -> text.getPreferredSize().height + UIScale.scale(LINE_GAP))
                            .sum());
        }
        int most = getParent() == null ? 0 : (int) (getParent().getHeight() * LARGEST_SHARE);
        return new Dimension(
                0, Math.max(UIScale.scale(leastHeight), Math.min(needed, most)) + UIScale.scale(2 * PADDING + 1));
    }

    /** A text that has not been given its width yet asks for far too many lines. */
    private boolean isWrapped() {
        return words.getWidth() > getWidth() / 2
                && Stream.of(reason, arithmetic, facts)
                        .allMatch(text -> !text.isVisible() || text.getWidth() == words.getWidth());
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        if (exploration.diagram().isEmpty()) {
            return;
        }
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setColor(Palette.inset());
        g.fillRoundRect(0, 0, getWidth(), getHeight(), UIScale.scale(12), UIScale.scale(12));
        g.dispose();
    }

    private void update() {
        if (stepping != exploration.playback().isPresent()) {
            stepping = !stepping;
            neededAtWidth = -1;
            SwingUtilities.invokeLater(this::revalidate);
        }
        Optional<Diagram.Card> card = exploration.selectedCard();
        showBoard(card.map(Diagram.Card::node));
        Optional<Node> node = card.filter(shown -> !shown.hidden()).map(Diagram.Card::node);
        Optional<Playback> step = exploration
                .playback()
                .filter(playback -> exploration.selected().equals(Optional.of(playback.current())));
        String said = card.isEmpty() ? "" : node.map(Strip::reason).orElse(TEXT.get("valueHidden"));
        Labels.say(reason, step.map(Strip::sentence).orElse(said));
        Labels.say(arithmetic, node.map(Node::arithmetic).orElse(""));
        Labels.say(facts, node.map(Strip::facts).orElse(""));
        Optional<Node.SourceLine> line = node.map(Node::source);
        line.ifPresent(place -> source.setText(place.file() + ":" + place.line()));
        source.setVisible(line.isPresent());
        scroller.getViewport().setViewPosition(new Point());
        repaint();
    }

    private void showBoard(Optional<Node> node) {
        Optional<Boards> boards = exploration.diagram().map(Diagram::boards);
        board.setVisible(node.filter(shown -> !shown.position().isEmpty()).isPresent());
        // A tree that has been retired may be another game's, and keeps the board that it has.
        if (exploration.search().isPresent()) {
            inquirer.askAbout(
                    board, () -> boards.flatMap(all -> node.flatMap(all::of)), scene -> scene.ifPresent(board::show));
        }
    }

    private static String reason(Node node) {
        String reason = node.reason().isEmpty() ? Words.name(node) + ": " + Words.value(node, false) : node.reason();
        return node.status() == Node.Status.CUT ? reason + " " + TEXT.get("cut") : reason;
    }

    private static String sentence(Playback playback) {
        boolean brokenOff =
                playback.index() == playback.lastIndex() && !playback.trace().complete();
        return playback.step().sentence() + (brokenOff ? " " + TEXT.get("brokenOff") : "");
    }

    private static String facts(Node node) {
        Stream<String> terms =
                node.terms().entrySet().stream().map(term -> term.getKey() + " " + Numbers.value(term.getValue()));
        return Stream.concat(Stream.of(Words.facts(node, BETWEEN_FACTS)), terms)
                .filter(fact -> !fact.isEmpty())
                .collect(Collectors.joining(BETWEEN_FACTS));
    }
}
