package plyground.ui.widgets;

import static org.assertj.core.api.Assertions.assertThat;
import static plyground.ui.testing.OpenWindow.ask;
import static plyground.ui.testing.OpenWindow.await;
import static plyground.ui.testing.OpenWindow.run;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import javax.swing.JFrame;
import javax.swing.JPanel;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import plyground.ui.testing.WindowTest;
import plyground.ui.theme.Theme;

@WindowTest
class EaselTest {
    private static final int PLENTY = 1_000;

    private final Semaphore mayFinish = new Semaphore(PLENTY);
    private final List<Color> begun = new CopyOnWriteArrayList<>();
    private Color colour = Color.RED;
    private JFrame frame;
    private JPanel canvas;
    private Easel easel;

    private record Wash(Color colour, List<Color> begun, Semaphore mayFinish) implements Easel.Subject {
        @Override
        public void paint(Graphics2D g, int width, int height) {
            begun.add(colour);
            mayFinish.acquireUninterruptibly();
            g.setColor(colour);
            g.fillRect(0, 0, width, height);
        }
    }

    @BeforeEach
    void open() {
        run(() -> {
            Theme.CLASSIC.apply();
            canvas = new JPanel() {
                @Override
                protected void paintComponent(Graphics graphics) {
                    easel.show(graphics);
                }
            };
            easel = new Easel(canvas, () -> new Wash(colour, begun, mayFinish));
            frame = new JFrame();
            frame.add(canvas);
            frame.setSize(300, 200);
            frame.setVisible(true);
        });
        await("the first picture", () -> shown().equals(Color.RED));
        mayFinish.drainPermits();
    }

    @AfterEach
    void close() {
        mayFinish.release(PLENTY);
        run(frame::dispose);
    }

    @Test
    void theOldPictureStaysWhileTheNextIsPaintedAndThoseThatAreOvertakenNeverAre() {
        order(Color.GREEN);
        await("the painter to be busy", () -> !begun.isEmpty() && mayFinish.hasQueuedThreads());
        order(Color.YELLOW);
        order(Color.BLUE);
        assertThat(ask(this::shown)).isEqualTo(Color.RED);

        mayFinish.release(PLENTY);

        await("the last picture", () -> shown().equals(Color.BLUE));
        assertThat(begun).doesNotContain(Color.YELLOW);
    }

    @Test
    void aCanvasThatComesBackDoesNotShowWhatItOnceDid() {
        run(() -> canvas.setVisible(false));
        order(Color.GREEN);
        run(() -> canvas.setVisible(true));

        assertThat(ask(this::shown)).isNotEqualTo(Color.RED);
    }

    private void order(Color next) {
        run(() -> {
            colour = next;
            easel.refresh();
        });
    }

    private Color shown() {
        var image = new BufferedImage(20, 20, BufferedImage.TYPE_INT_RGB);
        easel.show(image.createGraphics());
        return new Color(image.getRGB(10, 10));
    }
}
