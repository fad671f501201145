package plyground.golem.bot;

/** One option of the sparring bot. {@link Imagined} tries them. */
enum Rule {
    ATTACK("Attack"),
    FACE_ENEMY("Face the enemy"),
    MAYBE_ATTACK("Attack, 60%"),
    ADVANCE("Drive nearer"),
    TURN_NEARER("Turn nearer"),
    PRESS_ON("Drive on"),
    FLEE_FORWARD("Drive away"),
    FLEE_BACK("Back away"),
    TURN_AWAY("Turn away"),
    DEFEND("Defend"),
    WAIT("Wait"),
    ANY_CARD("Any card");

    private final String label;

    Rule(String label) {
        this.label = label;
    }

    String label() {
        return label;
    }
}
