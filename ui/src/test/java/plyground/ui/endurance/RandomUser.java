package plyground.ui.endurance;

import java.awt.AWTException;
import java.awt.Dialog;
import java.awt.Frame;
import java.awt.Window;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import plyground.engine.files.AtomicFiles;
import plyground.engine.plugins.Spec;
import plyground.engine.session.Session;
import plyground.ui.endurance.Controls.Use;
import plyground.ui.shell.Workbench;
import plyground.ui.testing.OpenWindow;

/** Someone who does anything the window allows, in an order that a seed decides, and waits for nothing. */
final class RandomUser {
    private static final int REMEMBERED = 40;

    /** Mostly sound, and sometimes as a student's first try is. */
    private static final List<String> BODIES = List.of(
            "return state.moves().get(0);",
            "return state.moves().get(state.moves().size() - 1);",
            "System.out.println(state); return state.moves().get(state.moves().size() / 2);",
            "return state.moves().get(2);",
            "while (true) {}",
            "return no such thing;");

    /** The entries that are chosen more often than their share, since each starts or cancels long work. */
    private static final String FAVOURITES = "menu\\.(autoplay|aiMove|hint|faster|undo|saveAs|open|review|cancelReview"
            + "|reloadPlugins|step.*|runSteps|arena\\.(run|stop)|train\\.(start|pause))";

    private final OpenWindow window;
    private final Workbench workbench;
    private final Random random;
    private final Hands hands;
    private final Controls controls;
    private final Deque<String> lastActions = new ArrayDeque<>(List.of("opening"));
    private long actions;

    RandomUser(OpenWindow window, Path home, long seed) throws AWTException, IOException {
        this.window = window;
        workbench = window.workbench();
        random = new Random(seed);
        hands = new Hands(random);
        controls = new Controls(random, Files.createDirectories(home.resolve("files")));
        // A click that is meant for a window which has just closed may land on this one's close button.
        OpenWindow.run(() -> workbench.guardClose(() -> false));
        window.start("2048", seed);
        savePlugin(BODIES.getFirst());
    }

    void act() {
        int die = random.nextInt(100);
        if (Screen.ask(Screen::dialog).isPresent()) {
            perform(() -> Screen.dialog().map(controls::answer));
        } else if (die < 18) {
            drawing("keys").ifPresent(hands::press);
        } else if (die < 32) {
            drawing("mouse").ifPresent(hands::point);
        } else if (die < 84) {
            // Several at once, as when the window is slower than its user.
            for (int left = 1 + random.nextInt(5); left > 0; left--) {
                post(this::anyUse);
            }
        } else if (die < 91) {
            perform(() -> Optional.of(front())
                    .filter(top -> !top.equals(workbench.frame()))
                    .map(Controls::dismiss));
            choose("menu\\.view\\.explore");
        } else if (die < 94) {
            perform(() -> controls.anyOf(Screen.usable(front(), JComponent.class).stream()
                    .filter(control -> Screen.nameOf(control).matches("game|strategy|depth|speed"))));
        } else if (die < 95) {
            savePlugin(controls.oneOf(BODIES).orElseThrow());
        } else if (die < 97) {
            perform(this::usePlugin);
        } else {
            note("wait");
            hands.pause(random.nextInt(600));
        }
        hands.pause(random.nextInt(30));
    }

    /** Stops all work, starts a new game and deletes the plugins begun since the last rest, to compare the heaps of like states. */
    void rest() throws IOException {
        do {
            perform(() -> Screen.dialog().map(Controls::dismiss));
            Stream.of("cancelReview", "arena\\.stop", "train\\.pause").forEach(id -> choose("menu\\." + id));
        } while (Screen.ask(Screen::dialog).isPresent());
        perform(() -> Optional.of(new Use("rest", () -> {
            workbench.session().autopilot().setRunning(false);
            window.start("2048", random.nextInt(1000));
            window.useStrategy("expectimax");
        })));
        try (Stream<Path> plugins = Files.list(workbench.host().folder())) {
            for (Path plugin : plugins.filter(
                            file -> file.getFileName().toString().matches("My.*\\.java"))
                    .toList()) {
                Files.delete(plugin);
            }
        }
        workbench.host().reload();
        hands.pause(300);
    }

    synchronized long actions() {
        return actions;
    }

    synchronized String lastAction() {
        return lastActions.getLast();
    }

    synchronized List<String> lastActions() {
        return List.copyOf(lastActions);
    }

    private void choose(String names) {
        perform(() -> entry(names));
    }

    private Optional<Use> anyUse() {
        int die = random.nextInt(10);
        return Screen.dialog()
                .map(controls::answer)
                .or(() -> die < 4 ? controls.anyIn(front()) : entry(die < 7 ? ".*" : FAVOURITES));
    }

    private Optional<Use> entry(String names) {
        MenuSelectionManager.defaultManager().clearSelectedPath();
        Stream<JMenuItem> entries = Screen.entries(workbench.menus().bar());
        return controls.anyOf(entries.filter(entry -> Screen.nameOf(entry).matches(names)))
                .filter(_ -> Screen.dialog().filter(Dialog::isModal).isEmpty());
    }

    private void perform(Supplier<Optional<Use>> picker) {
        post(picker);
        Screen.ask(() -> true);
    }

    /** Picks and acts in one event, so that what is picked is still on offer. */
    private void post(Supplier<Optional<Use>> picker) {
        SwingUtilities.invokeLater(() -> picker.get().ifPresent(use -> {
            note(use.what());
            use.work().run();
        }));
    }

    /** Something that is used with the mouse: a board, the tree, the timeline or the editor. */
    private Optional<JComponent> drawing(String device) {
        Optional<JComponent> drawing = Screen.ask(() -> controls.oneOf(Screen.usable(front(), JComponent.class).stream()
                .filter(each -> each.getClass().getName().startsWith("plyground.") || "editor".equals(each.getName()))
                .filter(each -> each.getComponentCount() == 0 && each.getMouseMotionListeners().length > 0)
                .filter(each -> !each.getVisibleRect().isEmpty())
                .flatMap(each ->
                        Stream.generate(() -> each).limit(Screen.nameOf(each).matches("board|tree") ? 5 : 1))
                .toList()));
        drawing.ifPresent(target -> note(device + " on " + Screen.ask(() -> Screen.nameOf(target))));
        return drawing;
    }

    private Window front() {
        return Screen.windows().filter(Frame.class::isInstance).reduce(workbench.frame(), (_, above) -> above);
    }

    private Optional<Use> usePlugin() {
        Session session = workbench.session();
        return Optional.of(new Use("use the plugin", () -> session.seats().setStrategy(0, Spec.of("Mine"))));
    }

    private void savePlugin(String body) {
        note("save the plugin: " + body);
        AtomicFiles.writeString(workbench.host().folder().resolve("Mine.java"), """
            import plyground.api.*;
            public class Mine implements Strategy<State> {
                public Move choose(State state, Context context) {
                    %s
                }
            }
            """.formatted(body));
    }

    private synchronized void note(String action) {
        actions++;
        lastActions.addLast(action);
        if (lastActions.size() > REMEMBERED) {
            lastActions.removeFirst();
        }
    }
}
