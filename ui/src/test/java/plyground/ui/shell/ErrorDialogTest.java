package plyground.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.nio.file.Path;
import org.assertj.swing.finder.JOptionPaneFinder;
import org.assertj.swing.fixture.JOptionPaneFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import plyground.api.State;
import plyground.ui.testing.OpenWindow;
import plyground.ui.testing.WindowTest;

@WindowTest
class ErrorDialogTest {
    @Test
    void anUnexpectedErrorCanBeCopiedAndTheGameGoesOn(@TempDir Path home) throws Exception {
        try (OpenWindow window = new OpenWindow(home)) {
            State before = window.state();

            ErrorDialog.report(new IllegalStateException("planted by a test"));
            JOptionPaneFixture dialog = JOptionPaneFinder.findOptionPane()
                    .withTimeout(60_000)
                    .using(window.frame().robot());
            dialog.button("copyDetails").click();
            dialog.buttonWithText("Go on").click();

            assertThat((String) Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor))
                    .contains("planted by a test", "ErrorDialogTest.java");
            assertThat(window.state()).isEqualTo(before);
            window.menu("aiMove");
            OpenWindow.await("a move", () -> window.session().game().turn().number() == 1);
        }
    }
}
