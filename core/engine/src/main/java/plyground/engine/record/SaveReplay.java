package plyground.engine.record;

import java.util.ArrayList;
import java.util.List;
import plyground.api.BadInputException;
import plyground.api.Move;
import plyground.api.State;
import plyground.engine.play.Referee;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Spec;
import plyground.engine.plugins.Variant;

/** Plays a {@link Draft} through its game's rules, which is what shows up an edit. */
final class SaveReplay {
    private final Variant variant;
    private final List<Line> lines = new ArrayList<>();

    private SaveReplay(Variant variant) {
        this.variant = variant;
    }

    static SavedGame replay(Draft draft, Catalog catalog) {
        var replay = new SaveReplay(variantOf(draft, catalog));
        State start = replay.position(draft.start, "its start");
        if (start.isChance()) {
            throw Refusal.edited("it starts at a chance node");
        }
        if (!draft.seats.isEmpty() && draft.seats.size() != start.players()) {
            throw Refusal.edited("it has " + draft.seats.size() + " seats for " + start.players() + " players");
        }
        Turn root = Turn.root(start);
        root.setComment(draft.comment);
        root.setBookmarked(draft.bookmark);
        draft.runs.forEach(run -> replay.play(run, root));
        var record = new GameRecord(replay.variant, new Referee(draft.seed), root);
        return new SavedGame(record, replay.turnAt(draft.at), draft.seats);
    }

    private static Variant variantOf(Draft draft, Catalog catalog) {
        try {
            return catalog.variant(Spec.parse(draft.game));
        } catch (BadInputException missing) {
            throw Refusal.needsGame(String.valueOf(missing.getMessage()));
        }
    }

    private void play(Draft.Run run, Turn root) {
        Draft.Place from = run.from();
        if ((from == null) != lines.isEmpty() || (from != null && run.entries().isEmpty())) {
            throw Refusal.edited(run.textLine(), "only side lines have a \"from\", and each has that and a move");
        }
        List<Turn> turns = new ArrayList<>(from == null ? List.of(root) : List.of());
        Turn turn = from == null ? root : turnAt(from);
        for (Draft.Entry entry : run.entries()) {
            turn = add(turn, entry);
            turns.add(turn);
        }
        if (!turn.state().equals(position(run.end(), "the end at line " + run.textLine()))) {
            throw Refusal.edited(
                    run.textLine(), "the moves lead to " + turn.state().encode() + ", not to " + run.end());
        }
        lines.add(new Line(from == null ? -1 : from.line(), turns));
    }

    private static Turn add(Turn turn, Draft.Entry entry) {
        Move move = turn.state()
                .findMove(entry.move())
                .orElseThrow(() ->
                        fault(turn, entry, "is not legal in " + turn.state().position()));
        State state = turn.state().play(move);
        List<String> outcomes = entry.chance();
        for (int i = 0; i < outcomes.size(); i++) {
            String written = outcomes.get(i);
            var outcome = state.isChance() ? state.findOutcome(written).orElse(null) : null;
            if (outcome == null) {
                throw fault(turn, entry, "cannot be followed by \"" + written + "\"");
            }
            if (!outcome.notation().equals(written)) {
                outcomes = new ArrayList<>(outcomes);
                outcomes.set(i, outcome.notation());
            }
            state = outcome.state();
        }
        if (state.isChance()) {
            throw fault(turn, entry, "lacks the outcome that followed it");
        }
        Turn next = turn.after(move, new Referee.Settled(List.copyOf(outcomes), state), entry.thought());
        if (turn.add(next) != next) {
            throw fault(turn, entry, "is there twice");
        }
        next.setComment(entry.comment());
        next.setBookmarked(entry.bookmark());
        return next;
    }

    private static Refusal fault(Turn before, Draft.Entry entry, String what) {
        return Refusal.edited(
                entry.textLine(), "move " + (before.number() + 1) + " (\"" + entry.move() + "\") " + what);
    }

    private Turn turnAt(Draft.Place place) {
        if (place.line() < lines.size()) {
            Line line = lines.get(place.line());
            if (place.move() >= line.first().number()
                    && place.move() <= line.last().number()) {
                return line.turns().get(place.move() - line.first().number());
            }
        }
        throw Refusal.edited("it points to move " + place.move() + " of line " + place.line() + ", which it lacks");
    }

    private State position(String text, String what) {
        try {
            return variant.game().parse(text);
        } catch (BadInputException malformed) {
            throw Refusal.edited(what + " is not a position. " + malformed.getMessage());
        }
    }
}
