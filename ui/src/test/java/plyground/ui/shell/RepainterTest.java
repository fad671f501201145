package plyground.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static plyground.ui.testing.OpenWindow.ask;
import static plyground.ui.testing.OpenWindow.await;
import static plyground.ui.testing.OpenWindow.run;

import java.awt.AWTEvent;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.geom.Area;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javax.swing.JFrame;
import javax.swing.JPanel;
import org.assertj.swing.timing.Pause;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import plyground.ui.testing.WindowTest;

@WindowTest
class RepainterTest {
    private static final int LONGER_THAN_A_TURN = 12;

    private final Area unpainted = new Area();
    private final List<AWTEvent> paintedIn = new ArrayList<>();
    private JFrame frame;
    private JPanel slow;

    @BeforeEach
    void open() {
        run(() -> {
            Repainter.install();
            slow = new JPanel() {
                @Override
                protected void paintComponent(Graphics graphics) {
                    Pause.pause(LONGER_THAN_A_TURN);
                    unpainted.subtract(new Area(graphics.getClipBounds()));
                    paintedIn.add(EventQueue.getCurrentEvent());
                }
            };
            frame = new JFrame();
            frame.add(slow);
            frame.setSize(900, 700);
            frame.setVisible(true);
        });
        await("the first painting", () -> !paintedIn.isEmpty());
    }

    @AfterEach
    void close() {
        run(frame::dispose);
    }

    @Test
    void slowPaintingIsSpreadOverSeveralEvents() {
        await("a painting in four events", () -> {
            if (unpainted.isEmpty() && paintedIn.stream().distinct().count() < 4) {
                paintedIn.clear();
                spoil(new Rectangle(slow.getSize()));
            }
            return unpainted.isEmpty();
        });

        assertThat(ask(() -> List.copyOf(paintedIn))).doesNotHaveDuplicates();
    }

    @Test
    void whatIsSpoiltWhileOtherPatchesWaitIsPaintedToo() {
        Random random = new Random(1);
        for (int i = 0; i < 30; i++) {
            run(() -> spoil(
                    new Rectangle(random.nextInt(500), random.nextInt(400), random.nextInt(900), random.nextInt(700))));
        }

        await("every pixel", unpainted::isEmpty);
    }

    private void spoil(Rectangle area) {
        unpainted.add(new Area(area.intersection(new Rectangle(slow.getSize()))));
        slow.repaint(area);
    }
}
