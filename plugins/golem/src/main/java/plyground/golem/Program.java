package plyground.golem;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import plyground.api.Move;

/** The cards that a robot lays for one round, or the first few of them. */
public record Program(List<Card> cards) implements Move {
    /** No card laid yet. */
    public static final Program EMPTY = new Program(List.of());

    /** Copies the cards. */
    public Program {
        cards = List.copyOf(cards);
    }

    /** These cards and one more. */
    public Program then(Card card) {
        List<Card> longer = new ArrayList<>(cards);
        longer.add(card);
        return new Program(longer);
    }

    /** How many cards are laid. */
    public int size() {
        return cards.size();
    }

    /** The card of a step, counted from 0. A missing card is a Wait. */
    public Card card(int step) {
        return step < cards.size() ? cards.get(step) : Card.WAIT;
    }

    @Override
    public String notation() {
        StringBuilder letters = new StringBuilder();
        cards.forEach(card -> letters.append(card.letter()));
        return letters.toString();
    }

    /** The cards by name, such as {@code Forward, Left, Attack}. */
    public String words() {
        return cards.stream().map(Card::label).collect(Collectors.joining(", "));
    }

    @Override
    public String toString() {
        return notation();
    }
}
