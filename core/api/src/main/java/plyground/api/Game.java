package plyground.api;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import plyground.api.kernel.Kernel;
import plyground.api.scene.Picture;
import plyground.api.scene.TextPicture;

/** A game's set-up and notation. Its rules are in its {@link State}s. */
public interface Game<S extends State> extends Plugin {
    /** What sets this game apart from a one-player puzzle without chance. */
    Set<Trait> traits();

    /** Options for a new game, such as the size of the board. */
    default List<Parameter> parameters() {
        return List.of();
    }

    /**
     * The first decision of a new game.
     *
     * @param settings a value for each of {@link #parameters}
     * @param dice the referee's random numbers, for a set-up that varies
     */
    S start(Settings settings, RandomGenerator dice);

    /**
     * Reads what {@link State#position} or {@link State#encode} wrote.
     *
     * @throws BadInputException if the text is not a position, saying what is wrong with it
     */
    S parse(String position);

    /**
     * Reads a position as a person may have typed, saved or pasted it.
     *
     * @throws BadInputException if the text is not a position, saying what is wrong with it
     */
    default S read(String text) {
        return parse(text.strip());
    }

    /** How the game looks and how a person plays it. By default, its notation and a button for each move. */
    default Picture<S> picture() {
        return new TextPicture<>();
    }

    /** The depth that a search takes when none is given. */
    default int suggestedDepth() {
        return 2;
    }

    /** The depth that {@code depth=auto} means in a position. */
    default int autoDepth(S state) {
        return suggestedDepth();
    }

    /** The id of the strategy that a person first plays against, if not the one that gives their hints. */
    default Optional<String> suggestedRival() {
        return Optional.empty();
    }

    /** What happens at a chance node, such as {@code a tile appears}. */
    default String chanceLabel() {
        return "chance decides";
    }

    /** What the window calls a player. */
    default String playerName(int player) {
        return "Player " + (player + 1);
    }

    /** The word for a side when it is named as the winner. */
    default String sideName(int side) {
        return side == 0 ? "first" : "second";
    }

    /** The highest milestone that a position has reached, if the game has any. */
    default Optional<Milestone> milestone(S state) {
        return Optional.empty();
    }

    /** A tuned way to the values that the textbook searches give under this evaluator, if the game has one. */
    default Optional<Kernel> kernel(Evaluator evaluator) {
        return Optional.empty();
    }
}
