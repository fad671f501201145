package plyground.ui.testing;

import java.awt.EventQueue;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import plyground.engine.host.PluginHost;

/** An outside game that prints whenever it is asked anything, and so shows which thread is waiting for it. */
public final class Nim {
    public static final String ID = "Nim";

    private Nim() {}

    /** Loads it, and answers a list that grows whenever the event thread waits for an outside plugin that prints. */
    public static List<Throwable> install(OpenWindow window) throws IOException {
        PluginHost host = window.workbench().host();
        List<Throwable> waits = new CopyOnWriteArrayList<>();
        host.printed().listen(printed -> {
            if (EventQueue.isDispatchThread()) {
                waits.add(new AssertionError("The event thread waited for " + printed.origin()));
            }
        });
        try (InputStream source = Nim.class.getResourceAsStream("/games/Nim.java")) {
            Files.write(Files.createDirectories(host.folder()).resolve("Nim.java"), source.readAllBytes());
        }
        host.reload();
        OpenWindow.await(
                ID,
                () -> window.session().catalog().games().stream()
                        .anyMatch(game -> game.id().equals(ID)));
        return waits;
    }
}
