package plyground.merge;

import java.util.List;
import java.util.stream.IntStream;
import plyground.api.Cell;

/** One placement taken apart into its links, for the preview and the animation. */
record Chain(Cell cell, List<Link> links, int finalLevel) {
    /** One merge: the neighbours that vanish while the item is at {@code level}. */
    record Link(int level, List<Cell> vanishing) {}

    static Chain of(MergeBoard board, Cell cell) {
        int finalLevel = board.play(new Placement(cell)).level(cell);
        int neighbours = Bits.beside(Bits.of(cell));
        List<Link> links = IntStream.range(board.next(), finalLevel)
                .mapToObj(level -> new Link(level, Bits.cells(board.holding(level) & neighbours)))
                .toList();
        return new Chain(cell, links, finalLevel);
    }

    String words() {
        if (links.isEmpty()) {
            return cell.name() + ": no merge";
        }
        return cell.name() + ": merges up to " + finalLevel + ", +" + links.size();
    }
}
