package plyground.merge;

import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import plyground.api.Game;
import plyground.api.Milestone;
import plyground.api.Settings;
import plyground.api.Trait;
import plyground.api.scene.Picture;

/** Number Merge's set-up and notation. The rules are in {@link MergeBoard}. */
public final class NumberMerge implements Game<MergeBoard> {
    private static final int POINTS_A_MILESTONE = 25;

    @Override
    public String id() {
        return "merge";
    }

    @Override
    public String name() {
        return "Number Merge";
    }

    @Override
    public String description() {
        return "Place each item beside its equals to merge them, and keep the board from filling up.";
    }

    @Override
    public Set<Trait> traits() {
        return Set.of(Trait.CHANCE);
    }

    @Override
    public MergeBoard start(Settings settings, RandomGenerator dice) {
        return MergeBoard.EMPTY.withNext(1 + dice.nextInt(MergeBoard.TOP_ITEM));
    }

    @Override
    public MergeBoard parse(String position) {
        return BoardReader.read(position);
    }

    /** Does not strip the text, since tabs at its ends stand for a spreadsheet's free cells. */
    @Override
    public MergeBoard read(String text) {
        return parse(text);
    }

    @Override
    public Picture<MergeBoard> picture() {
        return new MergePicture();
    }

    /** The fewer the free cells, the fewer the branches, so the same time reaches deeper. */
    @Override
    public int autoDepth(MergeBoard board) {
        return board.emptyCells() > 15 ? 2 : board.emptyCells() > 5 ? 3 : 4;
    }

    @Override
    public String chanceLabel() {
        return "an item is drawn";
    }

    @Override
    public Optional<Milestone> milestone(MergeBoard board) {
        long points = board.score() - board.score() % POINTS_A_MILESTONE;
        return points == 0 ? Optional.empty() : Optional.of(new Milestone(points, points + " points", false));
    }
}
