package plyground.ui.why;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import plyground.api.scene.Action;
import plyground.api.scene.Area;
import plyground.api.scene.Control;
import plyground.api.scene.Ink;
import plyground.api.scene.Role;
import plyground.api.scene.Scene;
import plyground.api.scene.Shape;
import plyground.ui.scene.SceneView;

/** Shows a table of terms at the width that it is given. The pointer, or Up and Down, picks a term out. */
final class TermView extends JPanel {
    private static final long serialVersionUID = 1L;

    private final SceneView view = new SceneView();
    private transient DoubleFunction<Scene> table = width -> new Scene(width, 1, List.of(), List.of(), "");
    private String pointed = "";

    TermView(String name, TermMarker marker) {
        super(new BorderLayout());
        setOpaque(false);
        view.setName(name);
        view.setRequestFocusEnabled(false);
        view.getAccessibleContext().setAccessibleName(WhyFeature.TEXT.get("terms.button"));
        view.onHover(term -> point(term, marker));
        view.onAction(action -> {
            if (action instanceof Action.Draft draft) {
                point(Optional.of(draft.text()), marker);
            }
        });
        add(view);
    }

    /** Shows the table that {@code forWidth} makes. */
    void show(DoubleFunction<Scene> forWidth) {
        table = forWidth;
        pointed = "";
        redraw();
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
        boolean resized = width != getWidth();
        super.setBounds(x, y, width, height);
        if (resized) {
            redraw();
            SwingUtilities.invokeLater(this::revalidate);
        }
    }

    @Override
    public Dimension getPreferredSize() {
        Scene scene = view.scene();
        return new Dimension(0, (int) Math.ceil(scene.height() * Math.max(1, getWidth()) / scene.width()));
    }

    private void point(Optional<String> term, TermMarker marker) {
        pointed = term.orElse("");
        marker.point(term);
        redraw();
    }

    private void redraw() {
        Scene plain = table.apply(Math.max(1, UIScale.unscale((float) getWidth())));
        List<Control> rows = plain.controls();
        List<Control> controls = new ArrayList<>(rows);
        int at = rows.stream().map(Control::label).toList().indexOf(pointed);
        if (!rows.isEmpty()) {
            controls.add(onKey(rows.get(Math.max(0, at - 1)), "UP"));
            controls.add(onKey(rows.get(Math.min(rows.size() - 1, at + 1)), "DOWN"));
        }
        Stream<Shape> light = at < 0
                ? Stream.of()
                : Stream.of(new Shape.Box(
                        rows.get(at).area(), 4, Ink.of(Role.ACCENT).faded(0.11)));
        List<Shape> shapes = Stream.concat(light, plain.shapes().stream()).toList();
        view.show(new Scene(plain.width(), plain.height(), shapes, controls, plain.description()));
    }

    private static Control onKey(Control row, String key) {
        return Control.of(row.label(), Area.NONE, row.action(), key);
    }
}
