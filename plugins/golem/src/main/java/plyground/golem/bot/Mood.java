package plyground.golem.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The sparring bot's temper for one round, which decides the rules that it tries for each card. */
enum Mood {
    AGGRESSIVE("It closes in, and attacks whenever it can."),
    NORMAL("It closes in, and then attacks or defends."),
    CAUTIOUS("It keeps away, defends, and never attacks.");

    static final List<Mood> ALL = List.of(values());

    private final String description;

    Mood(String description) {
        this.description = description;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    String description() {
        return description;
    }

    /** The rules to try at a distance from the enemy, in order. The last one always fires. */
    List<Rule> rules(int distance) {
        List<Rule> rules = new ArrayList<>(distance <= 1 ? closeRules() : farRules());
        rules.addAll(List.of(Rule.DEFEND, Rule.WAIT, Rule.ANY_CARD));
        return rules;
    }

    private List<Rule> closeRules() {
        return switch (this) {
            case AGGRESSIVE -> List.of(Rule.ATTACK, Rule.FACE_ENEMY);
            case NORMAL -> List.of(Rule.MAYBE_ATTACK);
            case CAUTIOUS -> List.of();
        };
    }

    private List<Rule> farRules() {
        return this == CAUTIOUS
                ? List.of(Rule.FLEE_FORWARD, Rule.FLEE_BACK, Rule.TURN_AWAY)
                : List.of(Rule.ADVANCE, Rule.TURN_NEARER, Rule.PRESS_ON);
    }
}
