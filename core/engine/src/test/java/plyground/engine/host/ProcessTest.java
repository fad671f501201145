package plyground.engine.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.LocalVariable;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.AttachingConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.EventSet;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import plyground.api.BadInputException;
import plyground.engine.plugins.Agent;
import plyground.engine.plugins.Decision;
import plyground.engine.plugins.PluginFault;
import plyground.engine.plugins.Request;

/** Workers as processes: they end with the workbench, are never believed, and can be debugged. */
@Timeout(value = 2, unit = TimeUnit.MINUTES)
class ProcessTest {
    /** A workbench with one idle worker and one in an endless loop. */
    static final class Parent {
        private Parent() {}

        public static void main(String[] arguments) {
            Sandbox box = new Sandbox(Path.of(arguments[0]), Sandbox.PATIENT.withMove(Duration.ofMinutes(5)));
            box.load();
            box.host.printed().listen(printed -> System.out.println(printed.text()));
            box.agent("Spinning");
            box.agent("Spinning").decide(box.position(), Request.plain(1));
        }
    }

    @Test
    void noWorkerOutlivesAWorkbenchThatIsKilled(@TempDir Path folder) throws Exception {
        Files.writeString(
                folder.resolve("Spinning.java"),
                Sandbox.strategy("Spinning", "", "System.out.print(\"spinning\"); while (board.size() > 0) {}"));
        Process parent = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Dplyground.home=" + System.getProperty("plyground.home"),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Parent.class.getName(),
                        folder.toString())
                .redirectErrorStream(true)
                .start();
        List<ProcessHandle> workers = List.of();
        try {
            assertThat(parent.inputReader(UTF_8).readLine()).isEqualTo("spinning");
            workers = parent.children().toList();
            assertThat(workers).hasSize(2);

            parent.destroyForcibly();
            while (workers.stream().anyMatch(ProcessTest::isRunning)) {
                Thread.sleep(20);
            }
        } finally {
            parent.destroyForcibly();
            workers.forEach(ProcessHandle::destroyForcibly);
        }
    }

    /** In a container, an orphan that has ended may never be reaped. It then has no command. */
    private static boolean isRunning(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }

    @Test
    void aWorkerThatEndsOrTalksNonsenseIsAFaultAndClosingEndsTheRest(@TempDir Path folder) throws Exception {
        ProcessHandle survivor;
        try (Sandbox box = new Sandbox(folder)) {
            box.writeStrategy("Quitting", "", "System.exit(7);");
            box.writeStrategy(
                    "Boasting",
                    "",
                    "try { new java.io.FileOutputStream(java.io.FileDescriptor.out).write(new byte[] {3, 127, 0, 0, 0}); }"
                            + " catch (java.io.IOException failure) {}");
            box.writeStrategy("Staying", "", "System.out.print(ProcessHandle.current().pid());");
            box.host.trust(_ -> true);
            box.load();

            assertThatThrownBy(() -> box.decide("Quitting"))
                    .isInstanceOf(PluginFault.class)
                    .hasMessage("Quitting failed: it ended the Java that it ran in (exit status 7).");
            assertThatThrownBy(() -> box.decide("Boasting"))
                    .isInstanceOf(PluginFault.class)
                    .hasMessageContaining("larger than 8 MB");
            box.decide("Staying");
            survivor = ProcessHandle.of(Long.parseLong(box.takePrinted())).orElseThrow();
        }
        assertThat(survivor.onExit().get().isAlive()).isFalse();
    }

    @Test
    void noSearchBeginsOnceTheHostIsClosed(@TempDir Path folder) {
        Sandbox box = new Sandbox(folder);
        box.writeStrategy("Late", "", "");
        box.load();
        box.close();

        assertThatThrownBy(() -> box.decide("Late")).isInstanceOf(CancellationException.class);
    }

    @Test
    void aBreakpointShowsTheParametersAndCostsNoTime(@TempDir Path folder) throws Exception {
        Duration limit = Duration.ofMillis(1_500);
        try (Sandbox box = new Sandbox(folder, Sandbox.PATIENT.withMove(limit))) {
            box.writeStrategy("Pausing", "", "while (board.size() == 3) {}");
            int port = portThatWasJustInUse(box);
            box.host.setDebugPort(port);
            box.load();
            try (Agent agent = box.agent("Pausing")) {
                VirtualMachine worker = attach(port);
                for (var version : worker.classesByName("Pausing")) {
                    worker.eventRequestManager()
                            .createBreakpointRequest(version.locationsOfLine(5).getFirst())
                            .enable();
                }

                CompletableFuture<Decision> decision =
                        CompletableFuture.supplyAsync(() -> agent.decide(box.position(), Request.plain(1)));
                EventSet events = worker.eventQueue().remove();
                while (events.stream().noneMatch(BreakpointEvent.class::isInstance)) {
                    events = worker.eventQueue().remove();
                }
                var stop = (BreakpointEvent) events.eventIterator().nextEvent();
                List<LocalVariable> variables = stop.thread().frame(0).visibleVariables();
                Thread.sleep(limit.toMillis() + 300);
                events.resume();
                assertThat(variables).extracting(LocalVariable::name).containsExactlyInAnyOrder("board", "context");
                assertThat(decision.get().millis()).isGreaterThan((double) limit.toMillis());

                worker.dispose();
                var small = box.host.catalog().game("2048").parse("2,0,0/0,0,0/0,0,2");
                assertThatThrownBy(() -> agent.decide(small, Request.plain(1)))
                        .as("with the debugger gone")
                        .hasMessageContaining("ran out of time");
            }
        }
    }

    private static int portThatWasJustInUse(Sandbox box) throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThatThrownBy(() -> box.host.setDebugPort(taken.getLocalPort()))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("cannot be used for debugging");
            return taken.getLocalPort();
        }
    }

    private static VirtualMachine attach(int port) throws Exception {
        AttachingConnector socket = Bootstrap.virtualMachineManager().attachingConnectors().stream()
                .filter(connector -> connector.name().equals("com.sun.jdi.SocketAttach"))
                .findFirst()
                .orElseThrow();
        var arguments = socket.defaultArguments();
        arguments.get("hostname").setValue(InetAddress.getLoopbackAddress().getHostAddress());
        arguments.get("port").setValue(Integer.toString(port));
        return socket.attach(arguments);
    }
}
