package plyground.ui.why;

import static plyground.ui.why.WhyFeature.TEXT;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import plyground.api.Move;
import plyground.api.Numbers;
import plyground.api.explain.Candidate;
import plyground.api.scene.Role;
import plyground.engine.plugins.Decision;
import plyground.engine.plugins.PluginInfo;
import plyground.engine.plugins.Spec;
import plyground.engine.session.Finding;
import plyground.engine.session.Session;
import plyground.engine.whatif.Probe;
import plyground.ui.widgets.Card;
import plyground.ui.widgets.Labels;
import plyground.ui.widgets.Latest;
import plyground.ui.widgets.MenuFiller;
import plyground.ui.widgets.StrategyPicker;
import plyground.ui.widgets.WrapRow;

/** What would another strategy make of this position? */
final class RivalQuestion implements Question {
    private static final int MOST_ROWS = 6;

    private final Session session;
    private final Latest work = new Latest();
    private final Grid grid = new Grid("sideBySide", "[grow][right][right]");
    private final JPanel panel = Card.clear(new MigLayout("insets 0, fillx, wrap, gap 0 8", "[0:0,fill]"));
    private final StrategyPicker picker;
    private Spec rival = Spec.of("");
    private String rivalsGame = "";
    private Finding.@Nullable Explained found;

    RivalQuestion(Session session) {
        this.session = session;
        WrapRow row = new WrapRow(10);
        picker = new StrategyPicker(row, "rival.", picked -> {
            rival = picked;
            search();
        });
        panel.add(row);
        panel.add(grid);
    }

    JMenu menu() {
        return MenuFiller.submenu(TEXT, "chooseRival", picker::entries);
    }

    @Override
    public String id() {
        return "rival";
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public Optional<String> answer(Finding.Explained latest) {
        found = latest;
        var game = session.game().game();
        if (!rivalsGame.equals(game.id())) {
            rivalsGame = game.id();
            rival = session.catalog().strategiesFor(game).stream()
                    .map(PluginInfo::id)
                    .filter(id -> !id.equals(latest.strategy().id()))
                    .findFirst()
                    .map(Spec::of)
                    .orElse(latest.strategy());
        }
        picker.show(session.catalog(), game, rival);
        search();
        return Optional.empty();
    }

    @Override
    public void stop() {
        work.cancel();
        found = null;
    }

    private void search() {
        Finding.Explained own = found;
        if (own == null) {
            return;
        }
        Probe probe = Probe.of(session);
        Spec other = rival;
        grid.start(TEXT.get("excuse.searching"));
        work.run(cancelled -> probe.decide(other, cancelled), decision -> fill(own, other, decision), refusal -> {
            grid.start();
            grid.addRemark(refusal, Role.BAD);
        });
    }

    private void fill(Finding.Explained own, Spec other, Decision theirs) {
        Decision ours = own.decision();
        grid.start(TEXT.get("rival.move"), nameOf(own.strategy()), nameOf(other));
        Stream<Move> ranked = Ranking.of(own).candidates().stream()
                .limit(MOST_ROWS)
                .map(Candidate::move)
                .flatMap(move -> session.game().state().moves().stream()
                        .filter(legal -> legal.notation().equals(move)));
        List<Move> moves = Stream.concat(Stream.of(ours.move(), theirs.move()), ranked)
                .distinct()
                .limit(MOST_ROWS)
                .toList();
        for (Move move : moves) {
            grid.addRow(new JLabel(move.label()), cell(ours, move), cell(theirs, move));
        }
        grid.addRemark(TEXT.get(ours.move().equals(theirs.move()) ? "rival.agree" : "rival.differ"), Role.MUTED);
    }

    private String nameOf(Spec strategy) {
        return session.catalog().info(PluginInfo.Kind.STRATEGY, strategy.id()).name();
    }

    private static JLabel cell(Decision decision, Move move) {
        Double value = decision.analysis().values().get(move.notation());
        String text = value == null ? "" : Numbers.value(value);
        return decision.move().equals(move) ? Labels.inRole("✓ " + text, Role.ACCENT) : new JLabel(text);
    }
}
