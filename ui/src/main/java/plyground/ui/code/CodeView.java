package plyground.ui.code;

import static plyground.ui.code.CodeFeature.TEXT;

import java.awt.BorderLayout;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import plyground.api.BadInputException;
import plyground.api.explain.Node.SourceLine;
import plyground.api.scene.Role;
import plyground.engine.host.Origin;
import plyground.engine.plugins.PluginInfo;
import plyground.engine.record.Seat;
import plyground.engine.scaffold.Template;
import plyground.ui.code.Shelf.Source;
import plyground.ui.shell.Split;
import plyground.ui.shell.Views;
import plyground.ui.shell.Workbench;
import plyground.ui.widgets.Command;
import plyground.ui.widgets.Dialogs;
import plyground.ui.widgets.Latest;

/** The page: the files, the editor over its console, and the game beside them. */
final class CodeView {
    private final CodeFeature feature;
    private final Workbench workbench;
    private final Desk desk;
    private final FileList files;
    private final EditorCard card;
    private final CheckPanel check;
    private final Console console;
    private final PlayPanel play;
    private final JPanel page = new JPanel(new BorderLayout());
    private final Latest listing = new Latest();
    private final Latest loading = new Latest();
    private Shelf shelf = new Shelf(List.of());
    private @Nullable Editor editor;

    CodeView(CodeFeature feature, EditorCard card, PlayPanel play) {
        this.feature = feature;
        this.workbench = feature.workbench;
        this.card = card;
        this.play = play;
        desk = new Desk(workbench, this::showNames);
        files = new FileList(feature, this::open);
        check = new CheckPanel(workbench, this::goTo);
        console = new Console(feature, check.component(), this::goTo);

        JComponent middle =
                split("code.console", JSplitPane.VERTICAL_SPLIT, 0.62, card.component(), console.component());
        JComponent work = split("code.files", JSplitPane.HORIZONTAL_SPLIT, 0.22, files.component(), middle);
        page.add(split("code.game", JSplitPane.HORIZONTAL_SPLIT, 0.74, work, play.component()));
        page.setOpaque(false);
        Views.needsRoom(page, 900, 440);
        page.setBorder(BorderFactory.createEmptyBorder(8, 10, 0, 10));
        // Here the usual key saves the source, and not the game.
        page.getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT).put(Command.shortcut("cmd S"), feature.save);
        page.getActionMap().put(feature.save, feature.save);

        workbench.session().catalogChanges().listen(_ -> relist());
        workbench.views().shown().listen(_ -> SwingUtilities.invokeLater(this::focus));
        relist();
    }

    JComponent component() {
        return page;
    }

    void clearOutput() {
        console.clear();
    }

    List<JMenuItem> checkEntries() {
        return check.entries();
    }

    boolean mayClose() {
        return desk.mayClose();
    }

    void create(Template template) {
        new Starter(workbench).create(template).ifPresent(path -> {
            open(path);
            focus();
            use();
        });
    }

    /** Saves all edits, loads them, and then hands on the plugin that is being edited. */
    void saveThen(Consumer<Origin> next) {
        saveAndLoad(source -> next.accept(source.origin()));
    }

    void use() {
        saveAndLoad(source -> source.plugins().stream()
                .findFirst()
                .ifPresentOrElse(play::use, () -> workbench.setStatus(TEXT.get("use.none", source.label()))));
    }

    void check() {
        saveAndLoad(source -> {
            Optional<PluginInfo> strategy = source.plugins().stream()
                    .filter(plugin -> plugin.kind() == PluginInfo.Kind.STRATEGY)
                    .findFirst();
            if (!source.origin().isSound()) {
                check.say(TEXT.get("check.unsound"), Role.BAD);
            } else if (strategy.isEmpty()) {
                check.say(TEXT.get("check.noStrategy", source.label()), Role.BAD);
            } else {
                check.run(strategy.get(), card.reference());
            }
            console.showCheck();
        });
    }

    /** Two plugins may have files of one name, so the one being edited comes first, and then the ones in play. */
    void goTo(SourceLine line) {
        List<String> playing = workbench.session().seats().all().stream()
                .map(Seat::strategy)
                .flatMap(spec -> Stream.concat(Stream.of(spec.id()), spec.settings().values().stream()))
                .toList();
        Optional<Origin> edited = source().map(Source::origin);
        Shelf.of(workbench.host().origins()).sources().stream()
                .filter(source -> source.isNamed(line.file()))
                .min(Comparator.comparing((Source source) -> !edited.equals(Optional.of(source.origin())))
                        .thenComparing(
                                source -> source.plugins().stream().noneMatch(plugin -> playing.contains(plugin.id()))))
                .ifPresentOrElse(
                        source -> open(source.path())
                                .ifPresent(opened -> SwingUtilities.invokeLater(() -> opened.goTo(line.line(), 1))),
                        () -> workbench.setStatus(TEXT.get("noSource", line.file())));
    }

    private void saveAndLoad(Consumer<Source> next) {
        boolean changed = !desk.edited().isEmpty();
        if (!desk.saveAll()) {
            return;
        }
        if (changed) {
            feature.printout.take();
            console.clear();
            check.say(TEXT.get("check.empty"), Role.MUTED);
            console.leaveCheck();
        }
        loading.run(
                _ -> {
                    workbench.host().reload();
                    return Shelf.of(workbench.host().origins());
                },
                loaded -> {
                    show(loaded);
                    source().ifPresent(next);
                },
                workbench::setStatus);
    }

    private void relist() {
        listing.run(_ -> Shelf.of(workbench.host().origins()), this::show, workbench::setStatus);
    }

    private void show(Shelf loaded) {
        shelf = loaded;
        desk.followDisk();
        if (editor == null || !desk.holds(editor)) {
            editor = null;
            shelf.sources().stream().findFirst().ifPresent(first -> {
                try {
                    editor = desk.open(first.path());
                } catch (BadInputException unreadable) {
                    workbench.setStatus(String.valueOf(unreadable.getMessage()));
                }
            });
            SwingUtilities.invokeLater(this::focus);
        }
        showEditor();
    }

    private Optional<Editor> open(Path path) {
        try {
            editor = desk.open(path);
            return Optional.of(editor);
        } catch (BadInputException unreadable) {
            Dialogs.refuse(workbench.frame(), TEXT.get("notOpened"), String.valueOf(unreadable.getMessage()));
            return Optional.empty();
        } finally {
            showEditor();
        }
    }

    private void showEditor() {
        Optional<Source> source = source();
        if (editor != null && !editor.edited.get()) {
            editor.mark(source.map(Source::problems).orElse(List.of()));
        }
        console.list(
                source.map(at -> at.origin().problems()).orElse(List.of()),
                source.map(Source::refusals).orElse(List.of()));
        feature.setEditing(editor != null);
        showNames();
    }

    private void showNames() {
        List<Path> edited = desk.edited().stream().map(open -> open.file.path).toList();
        List<FileList.Entry> entries = new ArrayList<>();
        shelf.sources()
                .forEach(source -> entries.add(new FileList.Entry(
                        source.path(),
                        source.label(),
                        edited.contains(source.path()),
                        !source.problems().isEmpty())));
        // A file that has been deleted elsewhere stays within reach while it has edits.
        edited.stream()
                .filter(path -> shelf.at(path).isEmpty())
                .forEach(
                        path -> entries.add(new FileList.Entry(path, String.valueOf(path.getFileName()), true, false)));
        files.show(entries, editor == null ? null : editor.file.path);
        card.show(editor, source().map(Source::origin));
    }

    private Optional<Source> source() {
        return Optional.ofNullable(editor).flatMap(open -> shelf.at(open.file.path));
    }

    private void focus() {
        if (editor != null && page.isShowing()) {
            editor.focus();
        }
    }

    private JComponent split(String name, int orientation, double share, JComponent first, JComponent second) {
        return new Split(name, orientation, share, first, second, workbench.preferences());
    }
}
