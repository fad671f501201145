package plyground.engine.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import plyground.api.State;
import plyground.engine.plugins.Spec;
import plyground.engine.record.Turn;

/** A judge's verdict on each move of one line, in order from the first. */
public record Review(Spec judge, List<Verdict> verdicts) {
    /** An outcome is bad luck only if one so bad has at most this probability. */
    private static final double RARE = 0.25;

    static Review of(Spec judge, List<Turn> moves, List<Appraisal> appraisals) {
        var stakes = new Stakes(appraisals);
        List<Verdict> verdicts = new ArrayList<>(moves.size());
        for (int i = 0; i < moves.size(); i++) {
            Appraisal seen = appraisals.get(i);
            Appraisal.Luck luck = seen.luck();
            State before = moves.get(i).parent().orElseThrow().state();
            verdicts.add(new Verdict(
                    moves.get(i),
                    before.player(),
                    seen.best(),
                    Judge.forFirstPlayer(before, seen.value()),
                    seen.cost(),
                    seen.cost() > 0 ? seen.cost() / stakes.at(i, seen.margin()) : 0,
                    luck.amount(),
                    luck.odds() <= RARE && -luck.amount() >= stakes.at(i, luck.margin())));
        }
        return new Review(judge, List.copyOf(verdicts));
    }

    /** The verdict on the move that led to a turn, if that is on the reviewed line. */
    public Optional<Verdict> on(Turn turn) {
        int index = turn.number() - 1;
        return index >= 0 && index < verdicts.size()
                ? Optional.of(verdicts.get(index)).filter(verdict -> verdict.turn() == turn)
                : Optional.empty();
    }

    /** The inaccuracies, mistakes and blunders. */
    public List<Verdict> mistakes() {
        return verdicts.stream().filter(Verdict::isMistake).toList();
    }

    public List<Verdict> badLuck() {
        return verdicts.stream().filter(Verdict::unlucky).toList();
    }

    public long count(Mark mark) {
        return verdicts.stream().filter(verdict -> verdict.mark() == mark).count();
    }
}
