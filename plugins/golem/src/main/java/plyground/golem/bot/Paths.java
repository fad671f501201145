package plyground.golem.bot;

import java.util.List;
import java.util.stream.Stream;

/** Paths into a tree, as branch numbers from the root. */
final class Paths {
    private Paths() {}

    static List<Integer> branch(List<Integer> path, int number) {
        return Stream.concat(path.stream(), Stream.of(number)).toList();
    }
}
