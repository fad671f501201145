package plyground.golem;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The cards that a robot may lay, and every program that they make. */
public final class Hand {
    private static final Hand INTACT = new Hand(Round.STEPS, true);
    private static final Hand NO_BACK = new Hand(Round.STEPS, false);
    private static final Hand SHORT = new Hand(Round.STEPS - 1, true);
    private static final Hand SHORT_NO_BACK = new Hand(Round.STEPS - 1, false);

    private final int slots;
    private final boolean drivesBack;
    private final Map<String, Program> byNotation = new LinkedHashMap<>();
    private final List<Program> programs;

    private Hand(int slots, boolean drivesBack) {
        this.slots = slots;
        this.drivesBack = drivesBack;
        addProgramsThatStartWith(Program.EMPTY);
        programs = List.copyOf(byNotation.values());
    }

    static Hand of(Robot robot) {
        if (robot.works(Part.CPU)) {
            return robot.works(Part.CHASSIS) ? INTACT : NO_BACK;
        }
        return robot.works(Part.CHASSIS) ? SHORT : SHORT_NO_BACK;
    }

    /** How many cards make a program. */
    public int slots() {
        return slots;
    }

    /** How many of a card are still in the hand once {@code laid} is on the table. */
    public int left(Card card, Program laid) {
        int dealt = switch (card) {
            case WAIT -> 1;
            case BACK -> drivesBack ? 2 : 0;
            default -> 2;
        };
        return dealt - Collections.frequency(laid.cards(), card);
    }

    /** The cards that may follow {@code laid}: none once the program is full. */
    public List<Card> next(Program laid) {
        if (laid.size() >= slots) {
            return List.of();
        }
        return Card.ALL.stream().filter(card -> left(card, laid) > 0).toList();
    }

    /** Every full program, ordered by first card, then by second, and so on. */
    public List<Program> programs() {
        return programs;
    }

    /** The full program with this notation, in any letter case. */
    public Optional<Program> find(String notation) {
        return Optional.ofNullable(byNotation.get(notation.toUpperCase(Locale.ROOT)));
    }

    private void addProgramsThatStartWith(Program laid) {
        if (laid.size() == slots) {
            byNotation.put(laid.notation(), laid);
        }
        next(laid).forEach(card -> addProgramsThatStartWith(laid.then(card)));
    }
}
