package plyground.game2048.learn;

/** The tables of a network, laid end to end. */
interface Weights {
    /** The sum of the weights whose places stand in {@code places} from {@code start} up to {@code end}. */
    float sum(int[] places, int start, int end);

    /** What these weights have lately scored in a game, with no search. */
    float meanScore();
}
