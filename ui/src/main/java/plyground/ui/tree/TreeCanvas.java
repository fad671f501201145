package plyground.ui.tree;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import plyground.api.scene.Area;
import plyground.ui.diagram.Diagram;
import plyground.ui.diagram.Twig;
import plyground.ui.diagram.Words;
import plyground.ui.scene.AccessibleCanvas;
import plyground.ui.tree.Exploration.Change;
import plyground.ui.widgets.Easel;
import plyground.ui.widgets.Text;

/** The tree itself, under its columns' headings. The camera frames it until the user pans, zooms or opens a node. */
@SuppressWarnings("serial")
final class TreeCanvas extends AccessibleCanvas {
    private static final Text TEXT = Text.of(TreeCanvas.class);

    private final Exploration exploration;
    private final float magnification;
    private final Camera camera = new Camera();
    private final TreeRenderer renderer = new TreeRenderer();
    private final Easel easel = new Easel(this, this::shot);
    private final TreeInput input;
    private @Nullable Diagram laid;
    private int levels;
    private boolean steered;

    TreeCanvas(TreeParts parts, float magnification) {
        this.exploration = parts.exploration;
        this.magnification = magnification;

        setName("tree");
        setFocusable(true);
        setOpaque(true);
        getAccessibleContext().setAccessibleName(TEXT.get("title"));
        input = new TreeInput(this, parts);
        input.install();
        exploration.changes.listen(this::follow);
        follow(Change.REPLACED);
    }

    Exploration exploration() {
        return exploration;
    }

    void fit() {
        steer(() -> camera.fit(largest()));
    }

    void pan(double dx, double dy) {
        steer(() -> camera.pan(dx, dy));
    }

    void zoom(double factor, double x, double y) {
        steer(() -> camera.zoom(factor, x, y - band()));
    }

    /** Zooms around the selected node if that is in view, and else around the middle. */
    void zoom(double factor) {
        Rectangle all = new Rectangle(getSize());
        Rectangle around = exploration
                .selectedCard()
                .map(card -> onScreen(card.area()))
                .filter(all::intersects)
                .orElse(all);
        zoom(factor, around.getCenterX(), around.getCenterY());
    }

    /** The place in the diagram that is under a point of this component. */
    Point2D inDiagram(Point point) {
        Rectangle2D view = camera.view();
        return new Point2D.Double(
                view.getX() + point.x / camera.scaleAcross(), view.getY() + (point.y - band()) / camera.scale());
    }

    Rectangle onScreen(Area area) {
        return onScreenExactly(area).getBounds();
    }

    private Rectangle2D onScreenExactly(Area area) {
        var bounds = new Rectangle2D.Double(area.x(), area.y(), area.width(), area.height());
        return transform().createTransformedShape(bounds).getBounds2D();
    }

    /** Swing asks this just before it shows the context menu, which is for the node under the pointer. */
    @Override
    public @Nullable Point getPopupLocation(@Nullable MouseEvent event) {
        if (event != null) {
            input.cardAt(event).map(Diagram.Card::twig).ifPresent(exploration::select);
        }
        return null;
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
        super.setBounds(x, y, width, height);
        aim();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        easel.show(graphics);
    }

    private Easel.Subject shot() {
        if (laid == null) {
            return Easel.BLANK;
        }
        Optional<Rectangle2D> selection = exploration.selectedCard().map(card -> onScreenExactly(card.area()));
        return new Shot(
                renderer,
                laid,
                transform(),
                camera.view(),
                selection,
                isFocusOwner(),
                band(),
                UIScale.scale(magnification * 12.5f));
    }

    private void follow(Change change) {
        Diagram before = laid;
        laid = exploration.diagram().orElse(null);
        if (laid != null && (change == Change.REPLACED || change == Change.REGROWN)) {
            steered &= change == Change.REGROWN && laid.columns().size() == levels;
        }
        levels = laid == null ? levels : laid.columns().size();
        // Revealing values leaves the camera to follow them; opening a node that outgrows the view takes it over.
        boolean revealing =
                exploration.search().filter(search -> search.opener().hidden()).isPresent();
        steered |= change == Change.RESHAPED && !revealing && !fits();
        aim();
        exploration.selectedCard().filter(_ -> change != Change.NOTICE).ifPresent(card -> {
            if (steered && before != null && change == Change.RESHAPED) {
                holdStill(card, before);
            }
            if (!inView(card.area()) && (steered || change == Change.SELECTED)) {
                camera.reveal(card.area());
            }
            getAccessibleContext().setAccessibleDescription(Words.spoken(card));
        });
        if (laid == null) {
            getAccessibleContext().setAccessibleDescription(exploration.notice().text());
        }
        easel.refresh();
    }

    /** Keeps a node that has opened or folded under the pointer, then moves just enough to show its branches. */
    private void holdStill(Diagram.Card card, Diagram before) {
        before.card(card.twig())
                .or(() -> Optional.ofNullable(card.twig().parent()).flatMap(before::card))
                .ifPresent(old -> exploration
                        .diagram()
                        .flatMap(now -> now.card(old.twig()))
                        .ifPresent(now -> camera.pan(
                                camera.scaleAcross()
                                        * (old.area().x() - now.area().x()),
                                camera.scale() * (old.area().y() - now.area().y()))));
        List<Twig> branches = card.twig().shown();
        if (laid != null && !branches.isEmpty()) {
            laid.card(branches.getLast()).ifPresent(last -> camera.reveal(withBadge(last.area())));
            laid.card(branches.getFirst()).ifPresent(first -> camera.reveal(withBadge(first.area())));
        }
    }

    private static Area withBadge(Area area) {
        return new Area(area.x(), area.y(), area.width() + 30, area.height());
    }

    /** Whether the diagram is all in view at the present scale. */
    private boolean fits() {
        Rectangle2D view = camera.view();
        return laid != null && laid.width() <= view.getWidth() + 1 && laid.height() <= view.getHeight() + 1;
    }

    private boolean inView(Area area) {
        return camera.view().contains(area.x(), area.y(), area.width(), area.height());
    }

    private void aim() {
        if (laid != null) {
            camera.measure(laid, getWidth(), getHeight() - band());
            if (!steered) {
                Area selected =
                        exploration.selectedCard().map(Diagram.Card::area).orElse(Area.NONE);
                camera.frame(selectedLine().orElse(selected), largest());
                if (!selected.equals(Area.NONE) && !inView(selected)) {
                    camera.reveal(selected);
                }
            }
        }
    }

    /** Where the line from the root to the selected node lies. */
    private Optional<Area> selectedLine() {
        return exploration.diagram().stream()
                .flatMap(diagram -> Stream.iterate(exploration.selected().orElse(null), Objects::nonNull, Twig::parent)
                        .flatMap(twig -> diagram.card(twig).stream()))
                .map(Diagram.Card::area)
                .reduce(TreeCanvas::union);
    }

    private static Area union(Area one, Area other) {
        double x = Math.min(one.x(), other.x());
        double y = Math.min(one.y(), other.y());
        return new Area(
                x,
                y,
                Math.max(one.x() + one.width(), other.x() + other.width()) - x,
                Math.max(one.y() + one.height(), other.y() + other.height()) - y);
    }

    private void steer(Runnable movement) {
        steered = true;
        movement.run();
        easel.refresh();
    }

    private double largest() {
        return UIScale.scale(magnification * 1.3f);
    }

    private int band() {
        return Math.round(UIScale.scale(magnification * 28));
    }

    private AffineTransform transform() {
        AffineTransform transform = AffineTransform.getTranslateInstance(0, band());
        transform.concatenate(camera.transform());
        return transform;
    }
}
