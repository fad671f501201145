package plyground.api.explain;

import plyground.api.Numbers;

/** What is known of a value. A search that prunes learns only a bound for some nodes. */
public enum Bound {
    /** It is the node's value. */
    EXACT(""),
    /** The true value is this or less. */
    AT_MOST("≤ "),
    /** The true value is this or more. */
    AT_LEAST("≥ ");

    private final String sign;

    Bound(String sign) {
        this.sign = sign;
    }

    /** A value with this bound's sign, such as {@code ≤ 2}. */
    public String show(double value) {
        return sign + Numbers.value(value);
    }
}
