package plyground.api.kit;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import plyground.api.BadInputException;
import plyground.api.Game;
import plyground.api.State;

/** What {@link Game#parse} and {@link Game#read} must do with one position's text. */
record NotationRules(Game<State> game, State state, Probe probe) {
    private static final int DAMAGED_COPIES = 12;
    private static final List<String> SPLINTERS =
            List.of("", " ", "\n", "0", "7", "9", "-", "-1", "99999999999999999999", "/", ",", "=", "(", "x", "Z", "é");

    void checkRoundTrip() {
        probe.guard("parse() and read() must accept what encode() and position() write", () -> {
            State copy = game.parse(state.encode());
            probe.require(copy.equals(state), "parse(encode()) must give an equal state");
            probe.require(copy.hashCode() == state.hashCode(), "equal states must have equal hash codes");
            probe.require(copy.score() == state.score(), "encode() must keep the score");
            String position = state.position();
            probe.require(
                    position.lines().count() == 1 && state.encode().lines().count() == 1,
                    "position() and encode() must be one line");
            if (!state.isChance()) {
                probe.require(game.parse(position).position().equals(position), "parse() must read position() back");
                probe.require(game.read(position).position().equals(position), "read() must read position() back");
            }
        });
    }

    void checkDamagedText(RandomGenerator random) {
        checkText("");
        for (int i = 0; i < DAMAGED_COPIES; i++) {
            checkText(damage(state.encode(), random));
        }
    }

    private void checkText(String text) {
        checkReader("parse", game::parse, text);
        checkReader("read", game::read, text);
    }

    private void checkReader(String name, Function<String, State> reader, String text) {
        String rule = name + "(\"" + text + "\") must give a sound state or throw BadInputException";
        probe.guard(rule, () -> attempt(reader, text).ifPresent(read -> probe.require(isSound(read), rule)));
    }

    private static Optional<State> attempt(Function<String, State> reader, String text) {
        try {
            return Optional.of(reader.apply(text));
        } catch (BadInputException refused) {
            return Optional.empty();
        }
    }

    private boolean isSound(State read) {
        boolean goesOn = switch (read.kind()) {
            case DECISION -> !read.moves().isEmpty();
            case CHANCE -> !read.outcomes().isEmpty();
            case OVER -> true;
        };
        return goesOn && game.parse(read.encode()).equals(read);
    }

    /** Cuts the text short, says a part twice, or puts a splinter in place of up to two characters. */
    private static String damage(String text, RandomGenerator random) {
        int from = random.nextInt(text.length() + 1);
        int to = Math.min(text.length(), from + random.nextInt(3));
        return switch (random.nextInt(6)) {
            case 0 -> text.substring(0, from);
            case 1 -> text.substring(0, to) + text.substring(from / 2);
            default -> text.substring(0, from) + SPLINTERS.get(random.nextInt(SPLINTERS.size())) + text.substring(to);
        };
    }
}
