package plyground.search.rollout;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import plyground.api.Context;
import plyground.api.Numbers;
import plyground.api.State;
import plyground.api.explain.Candidate;
import plyground.api.explain.Explanation;
import plyground.api.explain.Lazy;
import plyground.api.explain.Node;
import plyground.api.explain.Node.Kind;
import plyground.api.explain.Tree;
import plyground.search.Choice;
import plyground.search.words.Script;
import plyground.search.words.Words;

/** Watches a Monte Carlo tree search run again, and keeps what its explanation needs. */
class MctsReport implements Uct.Watcher {
    /** The results through a node, and the story of the one rollout that started there. */
    private record Account(Tally tally, Supplier<String> story) {}

    final Context context;
    private final Rollouts rollouts;
    private final IdentityHashMap<Twig, Account> accounts = new IdentityHashMap<>();

    MctsReport(Context context) {
        this.context = context;
        this.rollouts = new Rollouts(context);
    }

    static Explanation explain(State state, long seed, int iterations, Context context) {
        MctsReport report = new MctsReport(context);
        Twig root = report.replay(state, seed, iterations);
        List<Candidate> candidates = root.children.stream()
                .map(move -> report.account(move).tally().candidate(move.edge))
                .toList();
        Tree tree = new Tree(MonteCarloReport.decision(state, candidates), candidates.size(), () -> report.below(root));
        return new Explanation(
                candidates,
                tree,
                () -> Script.record(MctsTracer.CODE, script -> {
                    script.open(state, Kind.MAX, "The tree starts as the root alone.");
                    new MctsTracer(context, script).replay(state, seed, iterations);
                    script.close(tree);
                }));
    }

    final Twig replay(State state, long seed, int iterations) {
        Uct search = new Uct(state, seed, context, this);
        for (int i = 0; i < iterations; i++) {
            search.iterate();
        }
        return search.root;
    }

    @Override
    public void simulated(Twig node, long seed, State end) {
        accounts.computeIfAbsent(
                node, added -> new Account(new Tally(context), Lazy.of(() -> rollouts.story(added.state, seed))));
        Ending ending = new Ending(end, context);
        for (Twig above = node; above.parent != null; above = above.parent) {
            account(above).tally().add(ending);
        }
    }

    /** The story of the rollout that was played when a node was added. */
    final String story(Twig node) {
        return account(node).story().get();
    }

    /** A node with its board and no value. */
    final Node.Builder start(Twig node) {
        Kind kind = kind(node);
        String heading = kind == Kind.LEAF && !node.state.isOver()
                ? "one rollout"
                : Words.heading(kind, node.state, context.setup().game());
        return Node.builder(kind, node.edge).state(node.state).heading(heading);
    }

    /** A node below the root, as it stands. */
    final Node.Builder describe(Twig node) {
        boolean best = node.parent != null && favourite(node.parent) == node.parent.children.indexOf(node);
        return account(node)
                .tally()
                .describe(start(node))
                .status(best ? Node.Status.BEST : Node.Status.SEARCHED)
                .reason(reason(node));
    }

    /** The child with the best mean for the player to move, or -1 where nobody chooses. */
    final int favourite(Twig node) {
        Kind kind = kind(node);
        if (kind != Kind.MAX && kind != Kind.MIN) {
            return -1;
        }
        return Choice.best(node.children.stream()
                .map(child -> kind == Kind.MAX ? child.mean() : -child.mean())
                .toList());
    }

    private List<Tree> below(Twig node) {
        return node.children.stream()
                .map(child -> new Tree(describe(child).build(), child.children.size(), () -> below(child)))
                .toList();
    }

    private String reason(Twig node) {
        if (node.state.isOver()) {
            return Words.after(node.edge, "the game is over. ")
                    + Words.verdict(node.state, context.evaluate(node.state), context);
        }
        if (node.children.isEmpty()) {
            return "The search has been here once. " + story(node);
        }
        String onward = switch (kind(node)) {
            case MAX -> "by the moves that looked best for you or had seldom been tried";
            case MIN -> "by the moves that looked worst for you or had seldom been tried";
            default -> "as chance had it";
        };
        return "The node is worth the mean result of the " + Words.count(node.visits, "rollout")
                + " that came through it. One started here, and " + Numbers.value(node.visits - 1)
                + " went further down, " + onward + ".";
    }

    private Kind kind(Twig node) {
        if (node.children.isEmpty() && node.parent != null) {
            return Kind.LEAF;
        }
        if (node.state.isChance()) {
            return Kind.CHANCE;
        }
        return Choice.isOwn(node.state, context) ? Kind.MAX : Kind.MIN;
    }

    private Account account(Twig node) {
        return Objects.requireNonNull(accounts.get(node));
    }
}
