package plyground.ui.cli;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import plyground.api.Numbers;
import plyground.api.State;
import plyground.api.explain.Bound;
import plyground.api.explain.Candidate;
import plyground.engine.plugins.Decision;

/** What {@code analyze} prints for one position. A finished game has no decision. */
record AnalysisReport(State state, @Nullable Decision decision, List<Candidate> candidates) {
    private static final int MAX_ROWS = 25;

    static AnalysisReport ofEnd(State state) {
        return new AnalysisReport(state, null, List.of());
    }

    static AnalysisReport of(State state, Decision decision, boolean withTerms) {
        List<Candidate> candidates =
                withTerms ? decision.analysis().explanation().get().candidates() : List.of();
        if (candidates.isEmpty()) {
            candidates = decision.analysis().values().entrySet().stream()
                    .map(move -> new Candidate(
                            move.getKey(), move.getKey(), move.getValue(), Bound.EXACT, Map.of(), Double.NaN, null))
                    .toList();
        }
        return new AnalysisReport(state, decision, candidates);
    }

    void print(Output output) {
        if (output.isJson()) {
            output.json(fields());
        } else if (decision == null) {
            output.line(state.position() + ": the game is over.");
        } else {
            output.line(String.format(
                    Locale.ROOT,
                    "%s: %s (%,d nodes, %.3f ms)",
                    state.position(),
                    decision.move().notation(),
                    decision.nodes(),
                    decision.millis()));
            printCandidates(output);
        }
    }

    private Map<String, @Nullable Object> fields() {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("position", state.position());
        fields.put("best", decision == null ? null : decision.move().notation());
        fields.put("millis", decision == null ? 0.0 : decision.millis());
        fields.put("nodes", decision == null ? 0 : decision.nodes());
        fields.put("moves", candidates.stream().map(AnalysisReport::fields).toList());
        return fields;
    }

    private static Map<String, Object> fields(Candidate candidate) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("move", candidate.move());
        fields.put("value", candidate.value());
        if (candidate.bound() != Bound.EXACT) {
            fields.put("bound", candidate.bound().name().toLowerCase(Locale.ROOT));
        }
        fields.put("terms", candidate.terms());
        if (!Double.isNaN(candidate.risk())) {
            fields.put("risk", candidate.risk());
        }
        return fields;
    }

    private void printCandidates(Output output) {
        if (candidates.isEmpty()) {
            return;
        }
        List<Candidate> best = candidates.stream()
                .sorted(Comparator.comparingDouble(candidate -> -candidate.value()))
                .limit(MAX_ROWS)
                .toList();
        List<String> terms = best.stream()
                .flatMap(candidate -> candidate.terms().keySet().stream())
                .distinct()
                .toList();
        var table = new Table(
                Stream.concat(Stream.of("Move", "Value"), terms.stream()).toList());
        for (Candidate candidate : best) {
            List<String> row =
                    new ArrayList<>(List.of(candidate.move(), candidate.bound().show(candidate.value())));
            terms.forEach(term -> row.add(Numbers.value(candidate.terms().getOrDefault(term, 0.0))));
            table.add(row);
        }
        output.table(table);
        if (candidates.size() > best.size()) {
            output.line("... and " + (candidates.size() - best.size()) + " more, which --json lists.");
        }
        output.line("");
    }
}
