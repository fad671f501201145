package plyground.engine.grade.submission;

import java.util.List;

/** Keeps a message short, however many files it is about. */
final class Words {
    private static final int MOST = 5;

    private Words() {}

    static String few(List<String> names) {
        return names.size() <= MOST
                ? String.join(", ", names)
                : String.join(", ", names.subList(0, MOST)) + " and " + (names.size() - MOST) + " more";
    }
}
