package plyground.engine.check;

import java.util.Optional;

/**
 * The result of a check.
 *
 * @param diagnosis a few sentences: the mistake and how to mend it, or what was compared
 * @param example the smallest position found that shows the mistake
 */
public record Verdict(Optional<Mistake> mistake, String diagnosis, Optional<Counterexample> example) {
    public boolean passed() {
        return mistake.isEmpty();
    }
}
