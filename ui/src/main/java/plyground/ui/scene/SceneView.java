package plyground.ui.scene;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.geom.AffineTransform;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import plyground.api.scene.Action;
import plyground.api.scene.Control;
import plyground.api.scene.Frame;
import plyground.api.scene.Scene;
import plyground.api.scene.Shape;
import plyground.ui.widgets.Easel;
import plyground.ui.widgets.Text;

/** A board to play on. Input always goes to the resting scene, whatever is being animated, so none is lost. */
@SuppressWarnings("serial")
public final class SceneView extends AccessibleCanvas {
    private static final int TICK_MILLIS = 15;
    private static final int USUAL_SIDE = 340;

    private final List<Consumer<Action>> actionListeners = new ArrayList<>();
    private final List<Consumer<Optional<String>>> hoverListeners = new ArrayList<>();
    private final List<Consumer<Frame>> frameListeners = new ArrayList<>();
    private final Reel reel = new Reel(frame -> frameListeners.forEach(listener -> listener.accept(frame)));
    private final Backlog backlog;
    private final HintGlide hint = new HintGlide();
    private final Timer timer = new Timer(TICK_MILLIS, _ -> tick());
    private Scene resting = new Scene(1, 1, List.of(), List.of(), "");
    private @Nullable Easel easel;
    private Optional<String> hovered = Optional.empty();

    /** An empty board, whose scenes never keep input waiting. */
    public SceneView() {
        this(new Backlog(() -> false));
    }

    /** An empty board, whose input passes through a backlog. */
    public SceneView(Backlog backlog) {
        this.backlog = backlog;
        setFocusable(true);
        SceneInput input = new SceneInput(this);
        addMouseListener(input);
        addMouseMotionListener(input);
        addKeyListener(input);
        getAccessibleContext().setAccessibleName(Text.of(SceneView.class).get("board"));
    }

    /** A key's name as a {@link Control} spells it. The number pad counts as the digits and arrows. */
    public static String keyName(KeyEvent event) {
        return KeyStroke.getKeyStroke(event.getKeyCode(), 0).toString().replaceFirst("^pressed (NUMPAD|KP_)?", "");
    }

    /** For a large board that animates on a card: the event thread is spared the painting of its frames. */
    public void paintInBackground() {
        easel = new Easel(this, this::still);
        setOpaque(true);
    }

    /** Sets the scene that shows once the frames have played, and that takes input from now on. */
    public void show(Scene scene) {
        boolean reshaped = scene.width() != resting.width() || scene.height() != resting.height();
        resting = scene;
        getAccessibleContext().setAccessibleDescription(scene.description());
        if (reshaped) {
            revalidate();
        }
        redraw();
    }

    /** The resting scene. */
    public Scene scene() {
        return resting;
    }

    /** Plays frames before the resting scene. Those left from an earlier turn are hurried or skipped. */
    public void play(List<Frame> frames) {
        reel.add(frames, now());
        timer.start();
        redraw();
    }

    /** Goes straight to the resting scene. */
    public void skipAnimation() {
        reel.skip();
        redraw();
    }

    /** Whether frames are playing. */
    public boolean isAnimating() {
        return reel.frame() != null;
    }

    /** Tells a listener what each click, drag or key asks for. */
    public void onAction(Consumer<Action> listener) {
        actionListeners.add(listener);
    }

    /** Tells a listener when the draft under the pointer changes. */
    public void onHover(Consumer<Optional<String>> listener) {
        hoverListeners.add(listener);
    }

    /** Tells a listener of each frame, as it starts or is skipped. */
    public void onFrame(Consumer<Frame> listener) {
        frameListeners.add(listener);
    }

    /** Acts on a key named as in {@link Control#keys}, and says whether the scene has a use for it. */
    public boolean press(String key) {
        boolean used = controlFor(key).isPresent();
        backlog.add(() -> controlFor(key).ifPresent(this::act));
        return used;
    }

    @Override
    public Dimension getPreferredSize() {
        if (isPreferredSizeSet()) {
            return super.getPreferredSize();
        }
        double scale = UIScale.scale(USUAL_SIDE) / Math.max(resting.width(), resting.height());
        return new Dimension((int) (scale * resting.width()), (int) (scale * resting.height()));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        if (easel == null) {
            Graphics2D g = (Graphics2D) graphics.create();
            still().paint(g, getWidth(), getHeight());
            g.dispose();
        } else {
            easel.show(graphics);
        }
    }

    void click(Point pressed, Point released) {
        backlog.add(() -> controlAt(released)
                .filter(control -> controlAt(pressed).equals(Optional.of(control)))
                .ifPresent(this::act));
    }

    void hover(@Nullable Point point) {
        Optional<Control> control = point == null ? Optional.empty() : controlAt(point);
        setCursor(control.isPresent() ? Cursor.getPredefinedCursor(Cursor.HAND_CURSOR) : null);
        Optional<String> draft = control.map(Control::hover);
        if (!draft.equals(hovered)) {
            hovered = draft;
            hoverListeners.forEach(listener -> listener.accept(draft));
        }
    }

    boolean keepsInput() {
        return !backlog.isEmpty();
    }

    boolean isTicking() {
        return timer.isRunning();
    }

    private void redraw() {
        if (easel == null) {
            repaint();
        } else {
            easel.refresh();
        }
    }

    private Still still() {
        Frame frame = reel.frame();
        Scene scene = frame == null ? resting : frame.scene();
        double now = now();
        Optional<Shape.Arrow> arrow = Still.hintIn(scene).map(target -> hint.toward(target, now));
        if (hint.isMoving(now)) {
            timer.start();
        }
        return new Still(scene, reel.progress(), arrow, inside());
    }

    private void act(Control control) {
        actionListeners.forEach(listener -> listener.accept(control.action()));
    }

    private Optional<Control> controlFor(String key) {
        return lastControl(control -> control.keys().contains(key));
    }

    private Optional<Control> controlAt(Point point) {
        AffineTransform fit = ScenePainter.transform(resting, inside());
        double x = (point.x - fit.getTranslateX()) / fit.getScaleX();
        double y = (point.y - fit.getTranslateY()) / fit.getScaleY();
        return lastControl(control -> control.area().contains(x, y));
    }

    private Optional<Control> lastControl(Predicate<Control> test) {
        return resting.controls().stream().filter(test).reduce((_, later) -> later);
    }

    private Rectangle inside() {
        return SwingUtilities.calculateInnerArea(this, null);
    }

    private void tick() {
        double now = now();
        reel.advance(now);
        if (!isAnimating() && !hint.isMoving(now)) {
            timer.stop();
        }
        redraw();
        // X11 buffers drawing, which makes an animation stutter unless the mouse moves.
        getToolkit().sync();
    }

    private static double now() {
        return System.nanoTime() / 1e6;
    }
}
