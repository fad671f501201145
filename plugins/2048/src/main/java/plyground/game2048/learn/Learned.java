package plyground.game2048.learn;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import plyground.api.Heuristic;
import plyground.api.Term;
import plyground.api.explain.Lazy;
import plyground.game2048.Board;

/** The network that ships with the product. It is read when first used, and then shared. */
public final class Learned implements Heuristic<Board> {
    static final String ID = "learned";

    private static final Supplier<Network> NETWORK = Lazy.of(Learned::read);

    /** Made by the workbench. */
    public Learned() {}

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String name() {
        return "Learned";
    }

    @Override
    public String description() {
        return "The champion's n-tuple network, which taught itself. For the 4 by 4 board only.";
    }

    @Override
    public List<Term<Board>> terms() {
        return NETWORK.get().terms();
    }

    @Override
    public double loss() {
        return Network.LOSS;
    }

    private static Network read() {
        try (InputStream in = Objects.requireNonNull(Learned.class.getResourceAsStream("champion.bin"))) {
            return NetworkFiles.readNetwork(in);
        } catch (IOException failure) {
            throw new UncheckedIOException("The champion's network cannot be read: " + failure.getMessage(), failure);
        }
    }
}
