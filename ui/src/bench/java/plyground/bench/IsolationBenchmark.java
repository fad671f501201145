package plyground.bench;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import plyground.api.Game;
import plyground.api.Plugin;
import plyground.api.State;
import plyground.engine.host.PluginHost;
import plyground.engine.host.remote.Allowance;
import plyground.engine.play.Referee;
import plyground.engine.plugins.Agent;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Decision;
import plyground.engine.plugins.Installed;
import plyground.engine.plugins.PluginInfo;
import plyground.engine.plugins.Request;
import plyground.engine.plugins.Spec;

/** What a worker costs: the same student sources, run in a worker and as if they were built in. */
@org.openjdk.jmh.annotations.State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 8, time = 1)
@Measurement(iterations = 5, time = 1)
public class IsolationBenchmark {
    private static final Path SAMPLES =
            Path.of(System.getProperty("samples", "../core/engine/src/test/resources/plugins"));
    private static final List<String> NAMES = List.of("Greedy", "Corner", "MyExpectimax");
    private static final int POSITIONS = 200;

    /** Greedy does next to nothing, so it shows the cost of a move. */
    @Param({
        "Greedy",
        "expectimax:depth=4,heuristic=Corner",
        "MyExpectimax:depth=3",
        "MyExpectimax:depth=3,heuristic=Corner"
    })
    public String strategy;

    @Param({"builtIn", "worker"})
    public String place;

    private final List<State> positions = new ArrayList<>();
    private PluginHost host;
    private Catalog catalog;
    private Game<State> game;
    private Agent agent;
    private int next;

    /** Reported beside the moves, each for a second of wall-clock time. */
    @org.openjdk.jmh.annotations.State(Scope.Thread)
    @AuxCounters
    public static class Counts {
        /** As the worker counts them; none are counted for a student's search that is built in. */
        public long nodes;

        private long cpuAtStart;

        @Setup(Level.Iteration)
        public void clear() {
            nodes = 0;
            cpuAtStart = cpuSoFar();
        }

        /** The CPU time of this process and its workers. Divided by the moves, it holds on a busy machine too. */
        public long cpuMicros() {
            return cpuSoFar() - cpuAtStart;
        }

        private static long cpuSoFar() {
            ProcessHandle self = ProcessHandle.current();
            return Stream.concat(Stream.of(self), self.children())
                    .mapToLong(process -> TimeUnit.MICROSECONDS.convert(
                            process.info().totalCpuDuration().orElse(Duration.ZERO)))
                    .sum();
        }
    }

    @Setup
    public void setUp() throws IOException {
        List<Path> sources =
                NAMES.stream().map(name -> SAMPLES.resolve(name + ".java")).toList();
        host = PluginHost.of(sources, Allowance.USUAL.withMove(Duration.ofMinutes(1)));
        catalog = place.equals("worker") ? host.reload() : builtIn(sources);
        game = catalog.game("2048");
        Referee referee = new Referee(2048);
        State state = referee.start(catalog.variant(Spec.of("2048")));
        try (Agent guide = catalog.agent(game, Spec.of("expectimax"))) {
            while (positions.size() < POSITIONS) {
                positions.add(state);
                state = referee.settle(
                                state.play(guide.decide(state, Request.plain(0)).move()), positions.size())
                        .state();
            }
        }
        agent = catalog.agent(game, Spec.parse(strategy));
    }

    private static Catalog builtIn(List<Path> sources) throws IOException {
        Path classes = Files.createTempDirectory("plyground-bench");
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", classes.toString()));
        sources.forEach(source -> arguments.add(source.toString()));
        ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new));
        ClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()});
        List<Installed> installed = new ArrayList<>(Installed.builtIn());
        for (String name : NAMES) {
            installed.add(new Installed(
                    PluginInfo.of(create(loader, name), PluginInfo.BUILT_IN), () -> create(loader, name)));
        }
        return new Catalog(installed);
    }

    private static Plugin create(ClassLoader loader, String name) {
        try {
            return (Plugin) loader.loadClass(name).getConstructor().newInstance();
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        }
    }

    @TearDown
    public void close() {
        agent.close();
        host.close();
    }

    @Benchmark
    public Decision move(Counts counts) {
        // A stride that visits every position keeps a short iteration from seeing only the opening.
        next = (next + 77) % POSITIONS;
        Decision decision = agent.decide(positions.get(next), Request.plain(next));
        counts.nodes += decision.nodes();
        return decision;
    }

    /** A game of one move, which shows what the arena pays for each game. */
    @Benchmark
    public Decision game(Counts counts) {
        agent.close();
        agent = catalog.agent(game, Spec.parse(strategy));
        return move(counts);
    }
}
