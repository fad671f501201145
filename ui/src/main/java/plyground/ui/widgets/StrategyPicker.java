package plyground.ui.widgets;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import plyground.api.Game;
import plyground.api.Parameter;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.PluginInfo;
import plyground.engine.plugins.Spec;

/** A list of the strategies that can play a game, followed by a control for each setting of the chosen one. */
public final class StrategyPicker {
    private static final Text TEXT = Text.of(StrategyPicker.class);

    private final WrapRow row;
    private final Consumer<Spec> onChange;
    private final Chooser strategies = new Chooser("strategy", TEXT.get("strategy"), this::pick);
    private final JPanel first = labelled(Labels.muted(TEXT.get("strategy")), strategies);
    private final List<JPanel> settings = new ArrayList<>();
    private @Nullable Shown shown;

    private record Shown(Catalog catalog, Game<?> game, Spec spec) {
        List<Parameter> parametersOf(String id) {
            return catalog.strategiesFor(game).stream()
                    .filter(info -> info.id().equals(id))
                    .findFirst()
                    .map(PluginInfo::parameters)
                    .orElse(List.of());
        }
    }

    /** Adds the controls at the present end of a row. */
    public StrategyPicker(WrapRow row, Consumer<Spec> onChange) {
        this.row = row;
        this.onChange = onChange;
        row.add(first);
    }

    /** A control with its label before it, which a row keeps together. */
    public static JPanel labelled(JLabel label, JComponent control) {
        JPanel pair = Card.clear(new MigLayout("insets 0, gap 6"));
        label.setLabelFor(control);
        pair.add(label);
        pair.add(control, "wmax 190");
        return pair;
    }

    public void show(Catalog catalog, Game<?> game, Spec spec) {
        Shown next = new Shown(catalog, game, spec);
        if (next.equals(shown)) {
            return;
        }
        shown = next;
        strategies.show(
                catalog.strategiesFor(game).stream().map(Chooser.Option::of).toList(), spec.id());
        settings.forEach(row::remove);
        settings.clear();
        for (Parameter parameter : next.parametersOf(spec.id())) {
            JComponent control = ParameterControl.of(parameter, spec, catalog, game, value -> set(parameter, value));
            JPanel pair = labelled(ParameterControl.label(parameter, control), control);
            settings.add(pair);
            row.add(pair, row.getComponentZOrder(first) + settings.size());
        }
        row.revalidate();
        row.repaint();
    }

    /** Depth, heuristic and weights carry over, so that two strategies are compared like for like. */
    private void pick(String id) {
        if (shown == null) {
            return;
        }
        Spec next = Spec.of(id);
        List<Parameter> taken = shown.parametersOf(id);
        for (Parameter standard : List.of(Parameter.DEPTH, Parameter.HEURISTIC)) {
            String value = shown.spec.settings().get(standard.name());
            if (value != null && taken.contains(standard)) {
                next = next.with(standard.name(), value);
            }
        }
        if (taken.contains(Parameter.HEURISTIC)) {
            for (var weight : shown.spec.weights().entrySet()) {
                next = next.with(Spec.WEIGHT_PREFIX + weight.getKey(), weight.getValue());
            }
        }
        show(shown.catalog, shown.game, next);
        onChange.accept(next);
    }

    private void set(Parameter parameter, String value) {
        if (shown == null) {
            return;
        }
        // Weights belong to the terms of one heuristic.
        Spec base = parameter.equals(Parameter.HEURISTIC) ? shown.spec.withoutWeights() : shown.spec;
        shown = new Shown(shown.catalog, shown.game, base.with(parameter.name(), value));
        onChange.accept(shown.spec);
    }
}
