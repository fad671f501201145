package plyground.tree;

import java.util.Locale;

/** Who decides at a node. */
enum NodeType {
    MAX,
    MIN,
    CHANCE,
    LEAF;

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
