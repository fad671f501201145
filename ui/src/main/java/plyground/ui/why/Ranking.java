package plyground.ui.why;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import plyground.api.explain.Candidate;
import plyground.engine.session.Finding;

/** A finding's candidates: the chosen move, then the others by falling value. */
record Ranking(List<Candidate> candidates) {
    static Ranking of(Finding.Explained found) {
        String chosen = found.decision().move().notation();
        return new Ranking(found.explanation().candidates().stream()
                .sorted(Comparator.comparing(
                                (Candidate candidate) -> !candidate.move().equals(chosen))
                        .thenComparingDouble(candidate -> -candidate.value()))
                .toList());
    }

    Ranking withValues() {
        return new Ranking(candidates.stream()
                .filter(candidate -> !Double.isNaN(candidate.value()))
                .toList());
    }

    Optional<Candidate> find(String move) {
        return candidates.stream()
                .filter(candidate -> candidate.move().equals(move))
                .findFirst();
    }
}
