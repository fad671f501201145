package plyground.api.kernel;

/** A built-in strategy that students write for themselves, so that theirs can be checked against it. */
public interface Textbook {
    /** How it values a chance node. */
    Lookahead.Chance chance();

    /** Whether it skips the branches that cannot matter. */
    boolean prunes();
}
