package plyground.api;

import java.util.Optional;
import java.util.Set;

/** The traits that a game must have, and must not have, for a strategy to play it. */
public record Needs(Set<Trait> required, Set<Trait> excluded) {
    /** Any game will do. */
    public static final Needs ANY_GAME = new Needs(Set.of(), Set.of());

    /** Any game in which the players take turns in the open. */
    public static final Needs TURNS = new Needs(Set.of(), Set.of(Trait.SIMULTANEOUS));

    /** One player against chance, as in 2048. */
    public static final Needs SOLO_WITH_CHANCE =
            new Needs(Set.of(Trait.CHANCE), Set.of(Trait.OPPONENT, Trait.SIMULTANEOUS));

    /** Copies the sets. */
    public Needs {
        required = Set.copyOf(required);
        excluded = Set.copyOf(excluded);
    }

    /** Why a game with these traits does not suit, if it does not. */
    public Optional<String> objection(Set<Trait> traits) {
        for (Trait trait : Trait.values()) {
            if (excluded.contains(trait) && traits.contains(trait)) {
                return Optional.of("it does not play games with " + trait.phrase());
            }
        }
        return required.stream()
                .sorted()
                .filter(trait -> !traits.contains(trait))
                .findFirst()
                .map(trait -> "it needs a game with " + trait.phrase());
    }
}
