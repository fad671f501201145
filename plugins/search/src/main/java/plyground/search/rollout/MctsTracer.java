package plyground.search.rollout;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import plyground.api.Context;
import plyground.api.Numbers;
import plyground.api.State;
import plyground.api.explain.Node;
import plyground.api.explain.Step.Change;
import plyground.search.words.Pseudocode;
import plyground.search.words.Script;
import plyground.search.words.Words;

/** Writes down each phase of a Monte Carlo tree search as a step. */
final class MctsTracer extends MctsReport {
    static final Pseudocode CODE = new Pseudocode("""
            choose(root):                           @start
              repeat iterations times:
                node = select(root)                 @select
                child = expand(node)                @expand
                result = simulate(child)            @simulate
                backUp(result, child)               @back up
              return the move with the best mean    @return
            """);

    private final Script script;
    /** The children that were marked as best along the selected line. This rollout may cost them their mark. */
    private final List<Twig> favourites = new ArrayList<>();

    private double result;

    MctsTracer(Context context, Script script) {
        super(context);
        this.script = script;
    }

    @Override
    public void selected(Twig node, Uct search) {
        Twig last = node.visits == 0 ? Objects.requireNonNull(node.parent) : node;
        List<Twig> line = last.line();
        favourites.clear();
        for (Twig above : line) {
            if (!above.children.isEmpty() && favourite(above) >= 0) {
                favourites.add(above.children.get(favourite(above)));
            }
        }
        List<Change> changes = line.stream()
                .skip(1)
                .map(step -> change(step, describe(step).status(Node.Status.OPEN)))
                .toList();
        script.step(last.path(), "select", "Selection. " + route(line, search), changes);
    }

    private static String route(List<Twig> line, Uct search) {
        if (line.size() == 1) {
            return "The search stays at the root, which has a move that has not been tried.";
        }
        Twig first = line.get(1);
        double promise = search.promise(search.root, first);
        double curiosity = search.curiosity(search.root, first);
        String onward = line.stream().skip(2).map(step -> Words.name(step.edge)).collect(Collectors.joining(", "));
        return Words.name(first.edge) + " has the highest upper bound, " + Numbers.value(promise)
                + " for its mean on a scale of 0 to 1, plus " + Numbers.value(curiosity) + " for having had "
                + first.visits + " of " + Words.count(search.root.visits, "rollout") + "."
                + (onward.isEmpty() ? "" : " The search goes on down by " + onward + ".");
    }

    @Override
    public void expanded(Twig node) {
        Twig parent = Objects.requireNonNull(node.parent);
        String name = Words.name(node.edge);
        String sentence = "Expansion. "
                + (parent.state.isChance()
                        ? "Chance draws " + name + ", which is new here and gets a node."
                        : name + " has not been tried here, so it gets a node.");
        Node.Builder added = start(node).status(Node.Status.OPEN).reason(sentence);
        script.step(node.path(), "expand", sentence, List.of(change(node, added)));
    }

    @Override
    public void simulated(Twig node, long seed, State end) {
        super.simulated(node, seed, end);
        result = context.evaluate(end);
        Node.Builder valued = start(node).status(Node.Status.OPEN).value(result).reason(story(node));
        script.step(node.path(), "simulate", "Simulation. " + story(node), List.of(change(node, valued)));
    }

    @Override
    public void backedUp(Twig node) {
        List<Twig> line = node.line();
        List<Twig> changed = new ArrayList<>(line.subList(1, line.size()));
        // A mean that has fallen passes the mark to a sibling, and one that has risen takes it from one.
        changed.addAll(favourites);
        line.stream()
                .filter(above -> favourite(above) >= 0)
                .forEach(above -> changed.add(above.children.get(favourite(above))));
        Twig move = line.get(1);
        String sentence = "Back-up. The result " + Numbers.value(result)
                + " is added to every node on the way to the root. " + Words.name(move.edge) + " now has a mean of "
                + Numbers.value(move.mean()) + " over " + Words.count(move.visits, "rollout") + ".";
        script.step(
                List.of(),
                "back up",
                sentence,
                changed.stream()
                        .distinct()
                        .map(twig -> change(twig, describe(twig)))
                        .toList());
    }

    private static Change change(Twig twig, Node.Builder node) {
        return new Change(List.copyOf(twig.path()), node.build());
    }
}
