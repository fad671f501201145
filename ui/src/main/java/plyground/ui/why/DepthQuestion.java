package plyground.ui.why;

import static plyground.ui.why.WhyFeature.TEXT;

import java.util.Map;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JLabel;
import org.jspecify.annotations.Nullable;
import plyground.api.Numbers;
import plyground.api.Parameter;
import plyground.api.scene.Role;
import plyground.engine.plugins.Decision;
import plyground.engine.plugins.PluginInfo;
import plyground.engine.plugins.Spec;
import plyground.engine.session.Finding;
import plyground.engine.session.Session;
import plyground.engine.whatif.NextDepth;
import plyground.engine.whatif.Probe;
import plyground.ui.widgets.Labels;
import plyground.ui.widgets.Latest;

/** How does the choice change with depth? It searches one depth after another until that gets slow. */
final class DepthQuestion implements Question {
    private static final int DEEPEST = 6;

    /** The next depth takes some tens of times longer. */
    private static final double SLOW_MILLIS = 100;

    private final Session session;
    private final Latest work = new Latest();
    private final Grid grid = new Grid("byDepth", "[][grow][right][right]");

    DepthQuestion(Session session) {
        this.session = session;
    }

    @Override
    public String id() {
        return "depths";
    }

    @Override
    public JComponent component() {
        return grid;
    }

    @Override
    public Optional<String> answer(Finding.Explained found) {
        PluginInfo strategy = session.catalog()
                .info(PluginInfo.Kind.STRATEGY, found.strategy().id());
        if (!strategy.parameters().contains(Parameter.DEPTH)) {
            return Optional.of(TEXT.get("depths.none", strategy.name()));
        }
        grid.start(
                TEXT.get("depths.depth"), TEXT.get("depths.choice"), TEXT.get("depths.value"), TEXT.get("depths.lead"));
        search(Probe.of(session), found.strategy(), 1, null);
        return Optional.empty();
    }

    @Override
    public void stop() {
        work.cancel();
    }

    private void search(Probe probe, Spec strategy, int depth, @Nullable Decision shallower) {
        Spec atDepth = strategy.with(Parameter.DEPTH.name(), Integer.toString(depth));
        work.run(
                cancelled -> probe.decide(atDepth, cancelled),
                decision -> {
                    addRow(
                            depth,
                            decision,
                            shallower != null && !shallower.move().equals(decision.move()));
                    if (depth < DEEPEST && (shallower == null || mayGoDeeper(strategy, shallower, decision))) {
                        search(probe, strategy, depth + 1, decision);
                    }
                },
                refusal -> grid.addRemark(refusal, Role.BAD));
    }

    /** A student's search has a time limit, which a question of ours must not make it break. */
    private boolean mayGoDeeper(Spec strategy, Decision shallower, Decision last) {
        String origin =
                session.catalog().info(PluginInfo.Kind.STRATEGY, strategy.id()).origin();
        return last.millis() < SLOW_MILLIS
                && (origin.equals(PluginInfo.BUILT_IN) || NextDepth.fitsAMove(shallower, last));
    }

    private void addRow(int depth, Decision decision, boolean changed) {
        Map<String, Double> values = decision.analysis().values();
        String chosen = decision.move().notation();
        double value = values.getOrDefault(chosen, Double.NaN);
        double lead = value
                - values.entrySet().stream()
                        .filter(other -> !other.getKey().equals(chosen))
                        .mapToDouble(Map.Entry::getValue)
                        .max()
                        .orElse(Double.NaN);
        String label = decision.move().label();
        grid.addRow(
                new JLabel(Integer.toString(depth)),
                changed ? Labels.inRole(TEXT.get("depths.changed", label), Role.ACCENT) : new JLabel(label),
                new JLabel(Double.isNaN(value) ? "" : Numbers.value(value)),
                Labels.muted(Double.isNaN(lead) ? "" : Numbers.signed(lead)));
    }
}
