package plyground.ui.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static plyground.ui.testing.OpenWindow.ask;
import static plyground.ui.testing.OpenWindow.await;

import java.nio.file.Path;
import javax.swing.JLabel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import plyground.engine.files.AtomicFiles;
import plyground.engine.host.Trust;
import plyground.ui.testing.OpenWindow;
import plyground.ui.testing.WindowTest;

@WindowTest
class PluginsViewTest {
    private static String playing(String move) {
        return """
                import plyground.api.*;
                public class Mine implements Strategy<State> {
                    public Move choose(State state, Context context) {
                        return state.findMove(%s).orElseThrow();
                    }
                }
                """.formatted(move);
    }

    @Test
    void aSavedFileIsLoadedAnalysedExplainedAndTrusted(@TempDir Path home) {
        try (OpenWindow window = new OpenWindow(home)) {
            Path file = window.workbench().host().folder().resolve("Mine.java");
            window.startAt("2048", "0,0,0,0/0,2,0,0/0,0,0,0/0,0,0,0");
            window.menu("showPlugins");
            window.frame().panel("noPlugins").requireVisible();

            AtomicFiles.writeString(file, playing("\"left\""));
            awaitStatus(window, "1 plugin loaded");
            window.useStrategy("Mine");
            awaitMove(window, "left");

            AtomicFiles.writeString(file, playing("\"right\""));
            awaitStatus(window, "1 plugin loaded · Mine.java reloaded");
            awaitMove(window, "right");

            AtomicFiles.writeString(file, playing("nowhere"));
            awaitStatus(window, "1 plugin loaded · Mine.java did not load");
            window.frame().label("status.Mine.java").requireText("! The last good version is in use");
            awaitMove(window, "right");

            AtomicFiles.writeString(file, playing("System.getProperty(\"no.such.property\", \"down\")"));
            awaitStatus(window, "0 plugins loaded · Mine.java did not load");
            assertThat(window.frame().textBox("about.Mine.java.Mine").text())
                    .startsWith("Mine.java:4 uses java.lang.System.getProperty");

            window.frame().checkBox("trust.Mine.java").click();
            window.frame().optionPane().okButton().click();
            awaitStatus(window, "1 plugin loaded");
            awaitMove(window, "down");
            assertThat(Trust.storedIn(ask(window.workbench()::preferences))).accepts(file);
        }
    }

    private static void awaitStatus(OpenWindow window, String text) {
        JLabel status = window.frame().label("pluginStatus").target();
        await("the status " + text, () -> status.getText().equals(text));
    }

    private static void awaitMove(OpenWindow window, String move) {
        await(
                "the move " + move,
                () -> window.session()
                        .analyst()
                        .finding()
                        .decided()
                        .filter(decision -> decision.move().notation().equals(move))
                        .isPresent());
    }
}
