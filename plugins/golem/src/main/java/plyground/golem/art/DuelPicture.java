package plyground.golem.art;

import java.util.List;
import java.util.Optional;
import plyground.api.State;
import plyground.api.scene.Area;
import plyground.api.scene.Frame;
import plyground.api.scene.Look;
import plyground.api.scene.Picture;
import plyground.api.scene.Scene;
import plyground.golem.Duel;
import plyground.golem.Part;
import plyground.golem.Program;
import plyground.golem.Robot;
import plyground.golem.Round;

/** The picture of Golem Duel. It shows a laid program only once all are laid. */
public final class DuelPicture implements Picture<Duel> {
    private static final double PIP = 9;

    @Override
    public Scene scene(Duel duel, Look look) {
        Canvas canvas = new Canvas();
        String title = duel.isOver() ? "Game over" : Dashboard.round(duel.round());
        FieldArt field = Dashboard.draw(canvas, duel.layout(), title, Words.status(duel));
        field.draw(duel.layout());
        field.mark(look.marked());
        boolean deciding = duel.kind() == State.Kind.DECISION;
        if (deciding && look.playable()) {
            Laying laying = new Laying(canvas, duel, look);
            laying.draw(field);
            return canvas.scene(Words.describe(duel) + laying.description());
        }
        if (deciding) {
            duel.robot(duel.player())
                    .hand()
                    .find(look.hint())
                    .ifPresent(hint -> field.ghost(duel.layout(), duel.player(), hint));
        }
        CardArt.programs(canvas, duel, -1);
        return canvas.scene(Words.describe(duel));
    }

    @Override
    public Scene thumbnail(Duel duel, String event) {
        Canvas canvas = new Canvas();
        FieldArt field = new FieldArt(canvas, 0, 0);
        field.draw(duel.layout());
        double pitch = (FieldArt.SIDE - Robot.LIVES * (PIP + 1) + 1) / (duel.players() - 1);
        for (int seat = 0; seat < duel.players(); seat++) {
            Program program = duel.laid().get(seat);
            if (program != null && (duel.isChance() || program.notation().equals(event))) {
                field.ghost(duel.layout(), seat, program);
            }
            for (int i = 0; i < Robot.LIVES; i++) {
                Area pip = new Area(seat * pitch + i * (PIP + 1), FieldArt.SIDE + 3, PIP, PIP);
                canvas.fill(pip, Sprites.ink(seat).faded(duel.robot(seat).works(Part.ALL.get(i)) ? 1 : 0.2));
            }
        }
        return canvas.scene(FieldArt.SIDE, FieldArt.SIDE + 3 + PIP, Words.describe(duel));
    }

    @Override
    public List<Frame> animate(Duel before, String event, Duel after) {
        return before.isChance()
                ? Round.find(before, event).map(round -> Film.of(before, round)).orElse(List.of())
                : List.of();
    }

    @Override
    public Optional<Scene> editor(Duel duel, String draft) {
        return Optional.of(Editor.scene(duel, draft));
    }
}
