package plyground.ui.code;

import static plyground.ui.code.CodeFeature.TEXT;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import plyground.api.Game;
import plyground.api.Parameter;
import plyground.api.State;
import plyground.api.explain.Node.SourceLine;
import plyground.api.scene.Role;
import plyground.api.scene.Scene;
import plyground.engine.check.Checker;
import plyground.engine.check.Counterexample;
import plyground.engine.check.Difference;
import plyground.engine.check.Mistake;
import plyground.engine.check.References;
import plyground.engine.check.Verdict;
import plyground.engine.play.Referee;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.PluginInfo;
import plyground.engine.plugins.Spec;
import plyground.engine.plugins.Variant;
import plyground.engine.record.GameRecord;
import plyground.engine.record.Seat;
import plyground.engine.session.Session;
import plyground.ui.scene.SceneView;
import plyground.ui.shell.Views;
import plyground.ui.shell.Workbench;
import plyground.ui.theme.Fonts;
import plyground.ui.widgets.Buttons;
import plyground.ui.widgets.Card;
import plyground.ui.widgets.Column;
import plyground.ui.widgets.Labels;
import plyground.ui.widgets.Latest;
import plyground.ui.widgets.MenuFiller;
import plyground.ui.widgets.WrapRow;

/** Runs a check, and shows the mistake with the first node that differs, side by side. */
final class CheckPanel {
    /** A verdict, with all that its game has to work out for showing the counterexample. */
    private record Result(Verdict verdict, Optional<Exhibit> exhibit) {}

    private record Exhibit(Counterexample example, Scene board, State start, Variant variant) {
        static Exhibit of(Counterexample example, Variant variant) {
            Game<State> rules = variant.game();
            State node = rules.parse(
                    example.difference().map(at -> at.reference().position()).orElse(example.position()));
            return new Exhibit(example, rules.picture().thumbnail(node, ""), rules.parse(example.position()), variant);
        }
    }

    private final Workbench workbench;
    private final Consumer<SourceLine> onLine;
    private final Column content = new Column(6);
    private final JComponent component = content.inReadingPane(TEXT.get("check"));
    private final Latest checking = new Latest();

    CheckPanel(Workbench workbench, Consumer<SourceLine> onLine) {
        this.workbench = workbench;
        this.onLine = onLine;
        content.setBorder(BorderFactory.createEmptyBorder(8, 4, 0, 4));
        say(TEXT.get("check.empty"), Role.MUTED);
    }

    JComponent component() {
        return component;
    }

    List<JMenuItem> entries() {
        return MenuFiller.entriesFor(content);
    }

    /** Checks in the open game if both searches can play it. */
    void run(PluginInfo strategy, PluginInfo reference) {
        say(TEXT.get("check.running", strategy.id(), reference.name()), Role.MUTED);
        Catalog catalog = workbench.host().catalog();
        Variant open = workbench.session().game().record().variant();
        checking.run(
                _ -> {
                    Variant variant = References.suits(
                                    catalog.info(
                                            PluginInfo.Kind.GAME, open.game().id()),
                                    strategy,
                                    reference)
                            ? open
                            : catalog.variant(Spec.of(References.gameFor(catalog, strategy, reference)
                                    .id()));
                    Verdict verdict = new Checker(catalog, variant, reference.id()).check(catalog, strategy.id());
                    return new Result(verdict, verdict.example().map(example -> Exhibit.of(example, variant)));
                },
                result -> show(result, reference),
                refusal -> say(refusal, Role.BAD));
    }

    void say(String words, Role role) {
        checking.cancel();
        content.removeAll();
        content.add(paragraph("diagnosis", words, role));
        content.revalidate();
        content.repaint();
    }

    private void show(Result result, PluginInfo reference) {
        Verdict verdict = result.verdict();
        String title = verdict.mistake().map(Mistake::title).orElse(TEXT.get("check.passed"));
        say(verdict.diagnosis().replace(title + ". ", ""), Role.TEXT);
        JLabel heading =
                Labels.inRole((verdict.passed() ? "✓ " : "✗ ") + title, verdict.passed() ? Role.GOOD : Role.BAD);
        heading.setName("checkVerdict");
        heading.setFont(Fonts.ui(1.1f, true));
        content.add(heading, 0);
        result.exhibit().ifPresent(exhibit -> content.add(example(exhibit, reference)));
    }

    private JComponent example(Exhibit exhibit, PluginInfo reference) {
        Counterexample example = exhibit.example();
        WrapRow evidence = new WrapRow(18);
        Optional<Difference> difference = example.difference();
        SceneView board = new SceneView();
        board.setFocusable(false);
        board.show(exhibit.board());
        JPanel picture = Card.clear(new MigLayout("insets 0"));
        picture.add(board, "w 84!, h 84!");
        evidence.add(picture);
        difference.ifPresent(at -> evidence.add(table(at, reference)));

        String moves = TEXT.get(
                "check.moves",
                example.strategy().settings().getOrDefault(Parameter.DEPTH.name(), ""),
                example.yourMove().isEmpty() ? TEXT.get("check.noMove") : example.yourMove(),
                reference.name(),
                example.referenceMove());
        String negated = example.strategy().weights().isEmpty() ? "" : " " + TEXT.get("check.negated");
        String where = difference
                .map(at -> " " + TEXT.get("check.where", at.place(), at.yours().reason()))
                .orElse("");
        JPanel buttons = Card.clear(new MigLayout("insets 0, wrap, gap 0 6", "[fill]"));
        buttons.add(Buttons.of("openCounterexample", TEXT.get("check.open"), () -> open(exhibit)));
        difference
                .map(at -> at.yours().source())
                .ifPresent(line -> buttons.add(
                        Buttons.of("showDifference", TEXT.get("check.line", line.line()), () -> onLine.accept(line))));
        evidence.add(buttons);
        return Column.of(6, evidence, paragraph("counterexample", moves + negated + where, Role.MUTED));
    }

    private static JPanel table(Difference difference, PluginInfo reference) {
        JPanel table = Card.clear(new MigLayout("insets 0, wrap, gap 14 2", "[][right][right][]"));
        table.setName("difference");
        Stream.of("", TEXT.get("check.yours"), reference.name(), "")
                .map(Labels::heading)
                .forEach(table::add);
        for (Difference.Row row : difference.rows()) {
            Role role = row.differs() ? Role.BAD : Role.TEXT;
            Stream.of(row.label(), row.yours(), row.reference(), row.differs() ? "≠" : "")
                    .forEach(cell -> table.add(Labels.inRole(cell, role)));
        }
        return table;
    }

    private void open(Exhibit exhibit) {
        if (workbench.mayLeaveGame()) {
            Session session = workbench.session();
            session.open(GameRecord.from(exhibit.variant(), Referee.unpredictable(), exhibit.start()));
            session.seats()
                    .set(exhibit.start().player(), new Seat(exhibit.example().strategy(), false));
            workbench.views().show(Views.EXPLORE);
        }
    }

    private static JTextArea paragraph(String name, String words, Role role) {
        JTextArea paragraph = Labels.paragraph(words, role);
        paragraph.setName(name);
        return paragraph;
    }
}
