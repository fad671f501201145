package plyground.ui.widgets;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import plyground.api.scene.Role;
import plyground.engine.session.Daemons;
import plyground.ui.theme.Palette;
import plyground.ui.theme.Theme;

/** Paints a component in the background, so that the event thread only has to send the screen one image. */
public final class Easel {
    /** All that a picture depends on, besides its size, theme and scale. Equal subjects must paint alike. */
    public interface Subject {
        /** Paints on the theme's surface colour, off the event thread. */
        void paint(Graphics2D g, int width, int height);
    }

    /** Nothing but the surface. */
    public static final Subject BLANK = (_, _, _) -> {};

    private record Order(
            Subject subject, int width, int height, double deviceScale, float scale, Theme theme, int showing) {}

    private record Picture(BufferedImage image, double deviceScale) {}

    private final JComponent canvas;
    private final Supplier<Subject> subject;
    private final Executor painter = Daemons.lane("easel");
    private final AtomicReference<@Nullable Order> unbegun = new AtomicReference<>();

    /** Weak, since an image is worth keeping only from one frame to the next. */
    private final AtomicReference<@Nullable Reference<BufferedImage>> spare = new AtomicReference<>();

    private @Nullable Order latest;
    private @Nullable Picture picture;
    private int showings;

    /** An easel that asks for the subject, on the event thread, whenever that may have changed. */
    public Easel(JComponent canvas, Supplier<Subject> subject) {
        this.canvas = canvas;
        this.subject = subject;
        canvas.putClientProperty(Easel.class, this);
        canvas.addHierarchyListener(_ -> {
            if (!canvas.isShowing()) {
                putAway();
            }
        });
    }

    /** Whether a component is some easel's canvas. */
    public static boolean paints(JComponent component) {
        return component.getClientProperty(Easel.class) != null;
    }

    /** Has the canvas painted again, if it would look different. */
    public void refresh() {
        if (!canvas.isShowing() || canvas.getWidth() <= 0 || canvas.getHeight() <= 0) {
            return;
        }
        var order = new Order(
                subject.get(),
                canvas.getWidth(),
                canvas.getHeight(),
                UIScale.getSystemScaleFactor(canvas.getGraphicsConfiguration()),
                UIScale.getUserScaleFactor(),
                Theme.current(),
                showings);
        if (!order.equals(latest)) {
            latest = order;
            unbegun.set(order);
            painter.execute(this::paintNewest);
        }
    }

    /** Call this from {@code paintComponent}. It covers the whole canvas. */
    public void show(Graphics graphics) {
        refresh();
        graphics.setColor(Palette.of(Role.SURFACE));
        graphics.fillRect(0, 0, canvas.getWidth(), canvas.getHeight());
        if (picture != null) {
            double shrink = 1 / picture.deviceScale();
            ((Graphics2D) graphics).drawImage(picture.image(), AffineTransform.getScaleInstance(shrink, shrink), null);
        }
    }

    /** An old picture must not flash up later: it may show values that have been hidden since. */
    private void putAway() {
        showings++;
        unbegun.set(null);
        latest = null;
        picture = null;
    }

    private void paintNewest() {
        Order order = unbegun.getAndSet(null);
        if (order == null) {
            return;
        }
        BufferedImage image = blankFor(order);
        Graphics2D g = image.createGraphics();
        try {
            g.setColor(Palette.of(Role.SURFACE));
            g.fillRect(0, 0, image.getWidth(), image.getHeight());
            g.scale(order.deviceScale(), order.deviceScale());
            order.subject().paint(g, order.width(), order.height());
            SwingUtilities.invokeLater(() -> hang(new Picture(image, order.deviceScale()), order.showing()));
        } catch (CancellationException workerTakenAway) {
            // The reload that follows brings a new subject.
        } finally {
            g.dispose();
        }
    }

    private BufferedImage blankFor(Order order) {
        int width = (int) Math.ceil(order.width() * order.deviceScale());
        int height = (int) Math.ceil(order.height() * order.deviceScale());
        Reference<BufferedImage> kept = spare.getAndSet(null);
        BufferedImage image = kept == null ? null : kept.get();
        return image != null && image.getWidth() == width && image.getHeight() == height
                ? image
                : new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    }

    private void hang(Picture finished, int showing) {
        if (showing == showings) {
            if (picture != null) {
                spare.set(new WeakReference<>(picture.image()));
            }
            picture = finished;
            canvas.repaint();
        }
    }
}
