package plyground.engine.check;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import plyground.api.Evaluator;
import plyground.api.Move;
import plyground.api.Parameter;
import plyground.api.Settings;
import plyground.api.Setup;
import plyground.api.State;
import plyground.api.Strategy;
import plyground.engine.observe.Observer;
import plyground.engine.observe.Recorder;
import plyground.engine.observe.Recording;

/** The part of a check that runs in the worker, beside the student's code. */
public final class Sitting {
    private Sitting() {}

    /** Runs a new strategy on one trial, having given {@code observe} the observer of its calls. */
    public static Report run(Strategy<State> strategy, Setup usual, Trial trial, Consumer<@Nullable Observer> observe) {
        Map<String, String> given = new LinkedHashMap<>(usual.settings().given());
        given.put(Parameter.DEPTH.name(), Integer.toString(trial.depth()));
        Evaluator evaluator = trial.negated() ? Model.negated(usual.evaluator()) : usual.evaluator();
        Setup setup = new Setup(usual.game(), Settings.of(strategy.parameters(), given), evaluator);
        State state = setup.game().parse(trial.position());
        Model model =
                Model.of(state, trial.depth(), evaluator, Integer.MAX_VALUE).orElseThrow();
        Recorder recorder =
                trial.recorded() ? Recorder.whole(state, setup, () -> true) : Recorder.skimming(state, setup);
        Witness witness = new Witness(model, recorder);

        Move move = null;
        observe.accept(witness);
        try {
            move = strategy.choose(state, setup.context(state, 0));
        } catch (Witness.Strayed | RuntimeException thrown) {
            if (!witness.strayed()) {
                throw thrown;
            }
        } finally {
            observe.accept(null);
        }
        Recording recording = recorder.finish(move, Map.of());
        Optional<Report.Seen> tree =
                trial.recorded() ? Optional.of(Report.Seen.of(recording.tree(), model.height() + 1)) : Optional.empty();
        String answer = move == null ? Habit.NO_MOVE : move.notation();
        return witness.report(
                answer,
                recording.values().getOrDefault(answer, Double.NaN),
                Habit.right(trial.averages()),
                evaluator.loss(),
                tree);
    }
}
