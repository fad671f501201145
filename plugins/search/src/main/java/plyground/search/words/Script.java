package plyground.search.words;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import plyground.api.explain.Step;
import plyground.api.explain.Trace;

/** Collects the steps of a search, and stops the search when the trace is full. */
public final class Script {
    private final Pseudocode code;
    private final List<Step> steps = new ArrayList<>();

    private Script(Pseudocode code) {
        this.code = code;
    }

    /** Runs a search that writes its steps to a script. */
    public static Trace record(Pseudocode code, Consumer<Script> search) {
        Script script = new Script(code);
        try {
            search.accept(script);
            return new Trace(code.lines(), script.steps, true);
        } catch (Full full) {
            return new Trace(code.lines(), script.steps, false);
        }
    }

    /** The path of a node's branch. */
    public static List<Integer> below(List<Integer> path, int branch) {
        return Stream.concat(path.stream(), Stream.of(branch)).toList();
    }

    /** Adds a step at {@code path} that lights the line of that name. */
    public void step(List<Integer> path, String line, String sentence, List<Step.Change> changes) {
        if (steps.size() == Trace.MAX_STEPS) {
            throw new Full();
        }
        steps.add(new Step(path, code.line(line), sentence, List.copyOf(changes)));
    }

    private static final class Full extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }
}
