package plyground.ui.tree;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import plyground.api.explain.Explanation;
import plyground.engine.plugins.Agent;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Request;
import plyground.engine.plugins.Spec;
import plyground.ui.diagram.Boards;
import plyground.ui.diagram.Diagram;
import plyground.ui.diagram.Playback;
import plyground.ui.export.TreeHandout;

/** A frame of a pan over 17,246 open nodes, and a jump in a trace of 50,000 steps. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgsAppend = "-Djava.awt.headless=true")
public class TreeBenchmark {
    private static final int WIDTH = 1600;
    private static final int HEIGHT = 900;

    /** A whole search of depth 3, seen at full size, at the smallest size that has boards, and in outline. */
    @State(Scope.Thread)
    public static class Panning {
        @Param({"1", "0.3", "0.01"})
        public double scale;

        final TreeRenderer renderer = new TreeRenderer();
        final BufferedImage screen = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        Diagram diagram;
        double top;

        @Setup
        public void open() {
            diagram = TreeHandout.of(Catalog.builtIn().game("2048"), explain(3).tree(), 5, false)
                    .diagram();
        }
    }

    /** A search of depth 4, which fills a trace. */
    @State(Scope.Thread)
    public static class Stepping {
        final Random random = new Random(1);
        Playback playback;

        @Setup
        public void trace() {
            Explanation explanation = explain(4);
            playback = new Playback(
                    explanation.trace().get(),
                    new Boards(
                            Catalog.builtIn().game("2048"), explanation.tree().node()));
        }
    }

    @Benchmark
    public void pan(Panning view) {
        double scale = view.scale;
        view.top = (view.top + 25 / scale) % view.diagram.height();
        Graphics2D g = view.screen.createGraphics();
        g.clearRect(0, 0, WIDTH, HEIGHT);
        view.renderer.paint(
                g,
                view.diagram,
                new AffineTransform(scale, 0, 0, scale, 0, -scale * view.top),
                new Rectangle2D.Double(0, view.top, WIDTH / scale, HEIGHT / scale));
        g.dispose();
    }

    @Benchmark
    public Diagram jump(Stepping trace) {
        trace.playback.seek(trace.random.nextInt(trace.playback.lastIndex()));
        return trace.playback.diagram();
    }

    private static Explanation explain(int depth) {
        Catalog catalog = Catalog.builtIn();
        var game = catalog.game("2048");
        try (Agent agent = catalog.agent(game, Spec.parse("expectimax:depth=" + depth))) {
            var position = game.parse("2,4,8,2/0,0,16,4/0,0,4,0/0,0,0,2");
            return agent.decide(position, new Request(1, 1, true, () -> false))
                    .analysis()
                    .explanation()
                    .get();
        }
    }
}
