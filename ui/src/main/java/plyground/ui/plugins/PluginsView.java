package plyground.ui.plugins;

import static plyground.ui.plugins.PluginsFeature.TEXT;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import plyground.api.scene.Role;
import plyground.engine.host.Origin;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.PluginInfo;
import plyground.engine.plugins.PluginInfo.Kind;
import plyground.ui.shell.Workbench;
import plyground.ui.widgets.Card;
import plyground.ui.widgets.Column;
import plyground.ui.widgets.Labels;
import plyground.ui.widgets.MenuFiller;
import plyground.ui.widgets.Value;

/** A card for each file or folder of plugins, beside a list of those that are built in. */
final class PluginsView extends JPanel {
    private static final long serialVersionUID = 1L;

    private static final int CARDS_AN_EVENT = 4;

    /** All that a card says: it names the games that its plugins suit. */
    private record Subject(Origin origin, List<PluginInfo> games) {}

    private final transient Workbench workbench;
    private final transient PluginActions actions;
    private final Column cards = new Column(10);
    private final Column builtIn = new Column(2);
    private final Card empty =
            new Card("noPlugins", TEXT.get("empty.title"), Labels.paragraph(TEXT.get("empty"), Role.MUTED));
    private final transient Value<List<Origin>> origins;
    private final transient Map<Subject, Card> shown = new HashMap<>();
    private transient List<PluginInfo> shownBuiltIn = List.of();

    PluginsView(Workbench workbench, PluginActions actions, Value<List<Origin>> origins) {
        super(new MigLayout(
                "insets 10 12 4 12, fill, gap 10", "[0:0,grow,fill][0:32%:460,fill]", "[pref!][0:0,grow,fill]"));
        this.workbench = workbench;
        this.actions = actions;
        this.origins = origins;
        setName("pluginsView");
        setOpaque(false);
        add(folderCard());
        add(
                new Card("builtInPlugins", TEXT.get("builtIn"), builtIn.inReadingPane(TEXT.get("builtIn"))),
                "spany, growy, hmin 0, wrap");
        add(cards.inScrollPane(), "hmin 0");
        cards.add(empty);
        origins.listen(_ -> refresh());
        workbench.session().catalogChanges().listen(_ -> refresh());
        workbench.views().shown().listen(_ -> refresh());
    }

    List<JMenuItem> originEntries() {
        return MenuFiller.entriesFor(cards);
    }

    private JComponent folderCard() {
        JTextArea path = Labels.paragraph(workbench.host().folder().toString(), Role.MUTED);
        path.setName("pluginFolder");
        // So that it can be selected and copied.
        path.setFocusable(true);
        path.getAccessibleContext().setAccessibleName(TEXT.get("folder"));
        JTextArea debugHint = Labels.paragraph(TEXT.get("debugPlugins.on"), Role.TEXT);
        debugHint.setVisible(actions.debugging.get());
        actions.debugging.listen(debugHint::setVisible);
        Column body = new Column(4);
        body.add(path);
        body.add(debugHint);
        Card card = new Card("pluginFolderCard", TEXT.get("folder"), body);
        List.of(actions.openFolder, actions.reload, actions.debug).forEach(action -> card.addControl(action.button()));
        return card;
    }

    private void refresh() {
        if (workbench.views().shown().get().equals(PluginsFeature.VIEW)) {
            Catalog catalog = workbench.host().catalog();
            List<PluginInfo> games = catalog.games();
            showOrigins(origins.get().stream()
                    .map(origin -> new Subject(origin, games))
                    .toList());
            showBuiltIn(catalog);
        }
    }

    /** A card that has not changed stays, and with it the keyboard focus. A class's worth are made a few at a time. */
    private void showOrigins(List<Subject> wanted) {
        Set<Subject> outdated = new HashSet<>(shown.keySet());
        wanted.forEach(outdated::remove);
        outdated.forEach(subject -> cards.remove(shown.remove(subject)));
        List<Subject> missing =
                wanted.stream().filter(subject -> !shown.containsKey(subject)).toList();
        for (Subject subject : missing.subList(0, Math.min(missing.size(), CARDS_AN_EVENT))) {
            Card card = new OriginCard(subject.origin(), actions, workbench);
            shown.put(subject, card);
            cards.add(card, wanted.indexOf(subject));
        }
        if (missing.size() > CARDS_AN_EVENT) {
            SwingUtilities.invokeLater(this::refresh);
        }
        empty.setVisible(wanted.isEmpty());
        cards.revalidate();
        cards.repaint();
    }

    private void showBuiltIn(Catalog catalog) {
        List<PluginInfo> plugins = catalog.plugins().stream()
                .filter(info -> info.origin().equals(PluginInfo.BUILT_IN))
                .toList();
        if (plugins.equals(shownBuiltIn)) {
            return;
        }
        shownBuiltIn = plugins;
        builtIn.removeAll();
        for (Kind kind : List.of(Kind.GAME, Kind.STRATEGY, Kind.HEURISTIC)) {
            builtIn.add(Labels.inRole(TEXT.get(kind + ".plural"), Role.ACCENT), kind == Kind.GAME ? "" : "gaptop 12");
            plugins.stream().filter(info -> info.kind() == kind).forEach(this::addBuiltIn);
        }
        builtIn.revalidate();
    }

    private void addBuiltIn(PluginInfo info) {
        builtIn.add(Labels.heading(info.id()), "gaptop 5");
        builtIn.add(OriginCard.wordsOn(info, ""), "gapright 12");
    }
}
