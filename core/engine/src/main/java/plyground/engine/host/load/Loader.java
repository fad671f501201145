package plyground.engine.host.load;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Compiles and checks one unit as often as it changes, and does nothing while it does not. */
public final class Loader {
    /** What came of a unit: errors from the compiler, or else its checked classes. */
    public record Result(List<Problem> errors, Optional<Vetted> vetted) {}

    private record Known(String digest, Map<String, String> others, boolean trusted, Build build, Result result) {}

    private Optional<Known> known = Optional.empty();

    /** Loads a unit, which may draw on the other units of its folder. */
    public Result load(Unit unit, List<Unit> others, boolean trusted) {
        Map<String, String> otherDigests = Builds.digestsOf(others);
        Optional<Known> same = known.filter(last -> last.digest.equals(unit.digest()));
        if (same.filter(last -> last.trusted == trusted && last.others.equals(otherDigests))
                .isPresent()) {
            return same.get().result;
        }
        Build build = same.map(Known::build)
                .filter(last -> unit.isJar() || last.holdsAmong(otherDigests))
                .orElseGet(() -> Builds.of(unit, others));
        Result result = new Result(
                build.errors(),
                build.errors().isEmpty() ? Optional.of(Vetted.of(unit, build, others, trusted)) : Optional.empty());
        known = Optional.of(new Known(unit.digest(), otherDigests, trusted, build, result));
        return result;
    }
}
