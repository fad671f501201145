package plyground.ui.shell;

import java.awt.Rectangle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import javax.swing.JComponent;
import javax.swing.JRootPane;
import javax.swing.RepaintManager;
import javax.swing.SwingUtilities;
import plyground.ui.theme.Theme;
import plyground.ui.widgets.Easel;

/**
 * Swing lays out and paints all that has changed in one event, and no key gets in meanwhile. This paints a patch at a
 * time, and lets other events pass whenever that takes long, as it does before Java has compiled the code.
 */
final class Repainter extends RepaintManager {
    private static final long TURN_NANOS = TimeUnit.MILLISECONDS.toNanos(8);
    private static final int MOST_PIXELS = 160_000;

    /** A part of a window that is to be painted. A finished image is quick to paint, and would be seen to tear. */
    private record Patch(JRootPane window, Rectangle area, boolean isOneImage) {
        long pixels() {
            return (long) area.width * area.height;
        }

        boolean covers(Patch other) {
            return window.equals(other.window) && area.contains(other.area);
        }

        List<Patch> halves() {
            Rectangle first = new Rectangle(area);
            Rectangle second = new Rectangle(area);
            if (area.width > area.height) {
                first.width /= 2;
                second.x += first.width;
                second.width -= first.width;
            } else {
                first.height /= 2;
                second.y += first.height;
                second.height -= first.height;
            }
            return List.of(new Patch(window, first, false), new Patch(window, second, false));
        }
    }

    private final Set<JComponent> dirty = ConcurrentHashMap.newKeySet();
    private final Queue<Patch> patches = new ArrayDeque<>();
    private long turnBegan;
    private boolean resuming;

    static void install() {
        if (!(currentManager(null) instanceof Repainter)) {
            setCurrentManager(new Repainter());
        }
    }

    @Override
    public void addDirtyRegion(JComponent component, int x, int y, int width, int height) {
        if (component.isShowing()) {
            dirty.add(component);
        }
        super.addDirtyRegion(component, x, y, width, height);
    }

    /** A viewport asks this before it scrolls by copying pixels, which would move those of a waiting patch. */
    @Override
    public Rectangle getDirtyRegion(JComponent component) {
        return patches.isEmpty() ? super.getDirtyRegion(component) : new Rectangle(component.getSize());
    }

    /** Swing calls this first, and then {@link #paintDirtyRegions}. */
    @Override
    public void validateInvalidComponents() {
        turnBegan = System.nanoTime();
        if (!Theme.isChanging()) {
            super.validateInvalidComponents();
        }
    }

    @Override
    public void paintDirtyRegions() {
        takeDirtyRegions().forEach(this::enqueue);
        super.paintDirtyRegions();
        if (hasTime()) {
            paintPatches();
        } else {
            paintLater();
        }
    }

    /** The largest first, and none that another covers. */
    private List<Patch> takeDirtyRegions() {
        List<Patch> all = new ArrayList<>();
        for (JComponent component : List.copyOf(dirty)) {
            dirty.remove(component);
            JRootPane window = component.getRootPane();
            if (window != null) {
                Rectangle area = super.getDirtyRegion(component).intersection(component.getVisibleRect());
                markCompletelyClean(component);
                all.add(new Patch(
                        window, SwingUtilities.convertRectangle(component, area, window), Easel.paints(component)));
            }
        }
        all.sort(Comparator.comparingLong(Patch::pixels).reversed());
        List<Patch> needed = new ArrayList<>();
        for (Patch patch : all) {
            if (!patch.area.isEmpty() && needed.stream().noneMatch(larger -> larger.covers(patch))) {
                needed.add(patch);
            }
        }
        return needed;
    }

    private void enqueue(Patch patch) {
        if (patch.pixels() > MOST_PIXELS && !patch.isOneImage) {
            patch.halves().forEach(this::enqueue);
        } else if (patches.stream().noneMatch(waiting -> waiting.covers(patch))) {
            patches.add(patch);
        }
    }

    /** Paints at least one, so that no amount of layout can keep the window from being painted. */
    private void paintPatches() {
        // A window that is half in one theme is neither laid out nor shown.
        boolean going = !Theme.isChanging();
        try {
            while (going && !patches.isEmpty()) {
                Patch patch = patches.remove();
                patch.window.paintImmediately(patch.area);
                going = hasTime();
            }
        } finally {
            paintLater();
        }
    }

    private boolean hasTime() {
        return System.nanoTime() - turnBegan < TURN_NANOS;
    }

    private void paintLater() {
        if (!patches.isEmpty() && !resuming) {
            resuming = true;
            SwingUtilities.invokeLater(this::resume);
        }
    }

    private void resume() {
        resuming = false;
        validateInvalidComponents();
        paintPatches();
    }
}
