package plyground.golem;

import java.util.List;

/** One thing that chance can do to a robot: break some of its systems, or bring it out of the water on some cell. */
public record Twist(int seat, Robot before, Robot after) {
    /** Settles what chance does in a round. */
    @FunctionalInterface
    public interface Luck {
        /** Picks one of two or more equally likely twists. */
        Twist pick(List<Twist> twists);
    }

    /** {@code 2-cw} if the second robot loses its CPU and weapon, or {@code 1@B3} if the first comes out on B3. */
    public String notation() {
        String what = after.damage() > before.damage()
                ? Notation.faults(after.brokenSince(before))
                : "@" + after.cell().name();
        return (seat + 1) + what;
    }
}
