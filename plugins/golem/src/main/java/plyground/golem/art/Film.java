package plyground.golem.art;

import java.util.ArrayList;
import java.util.List;
import plyground.api.Cell;
import plyground.api.scene.Frame;
import plyground.api.scene.Ink;
import plyground.api.scene.Motion;
import plyground.api.scene.Point;
import plyground.api.scene.Role;
import plyground.api.scene.Shape;
import plyground.golem.Card;
import plyground.golem.Duel;
import plyground.golem.Event;
import plyground.golem.Field;
import plyground.golem.Part;
import plyground.golem.Robot;
import plyground.golem.Round;
import plyground.golem.Terrain;

/** A round as frames: one for each thing that happens, with a stop after each card. */
final class Film {
    private static final int QUIET_MILLIS = 180;
    private static final int ACTION_MILLIS = 340;

    private final Duel laid;
    private final int step;
    private final Event event;
    private final Card card;
    private final Canvas canvas = new Canvas();
    private final FieldArt field;

    private Film(Duel laid, int step, Event event) {
        this.laid = laid;
        this.step = step;
        this.event = event;
        card = laid.cards(step).get(event.seat());
        field = Dashboard.draw(
                canvas, event.after(), Dashboard.round(laid.round()), "Card " + (step + 1) + " of " + Round.STEPS);
    }

    static List<Frame> of(Duel laid, Round round) {
        List<Frame> frames = new ArrayList<>();
        for (int step = 0; step < round.steps().size(); step++) {
            List<Event> events = round.steps().get(step);
            for (int i = 0; i < events.size(); i++) {
                String lead = i == 0 ? lead(laid.round(), step) : "";
                boolean last = i == events.size() - 1;
                Duel end = round.outcome().state();
                String tail = last && step == round.steps().size() - 1 && end.isOver() ? " " + Words.verdict(end) : "";
                frames.add(new Film(laid, step, events.get(i)).frame(lead, tail, last));
            }
        }
        return List.copyOf(frames);
    }

    private static String lead(int round, int step) {
        return (step == 0 ? "Round " + round + ", card " : "Card ") + (step + 1) + ": ";
    }

    private Frame frame(String lead, String tail, boolean stop) {
        terrain();
        for (int seat = 0; seat < laid.players(); seat++) {
            robot(seat);
        }
        effect();
        CardArt.programs(canvas, laid, step);
        String caption = lead + Words.caption(event, card) + tail;
        boolean quiet = event.kind() == Event.Kind.WAITS || event.kind() == Event.Kind.DEFENDS;
        return new Frame(canvas.scene(caption), quiet ? QUIET_MILLIS : ACTION_MILLIS, caption, stop);
    }

    private void terrain() {
        Field before = event.before().field();
        if (event.kind() == Event.Kind.PUSHES) {
            Cell beyond = actor().heading(card).from(event.cell());
            field.terrain(before.with(event.cell(), Terrain.GROUND));
            canvas.add(
                    slide(event.cell(), beyond, 1),
                    Sprites.terrain(event.after().field().at(beyond), field.area(beyond)));
        } else {
            field.terrain(event.after().field());
            if (!before.equals(event.after().field())) {
                canvas.add(new Motion.Vanish(), Sprites.terrain(before.at(event.cell()), field.area(event.cell())));
            }
        }
    }

    private void robot(int seat) {
        Robot robot = event.after().robot(seat);
        if (seat == event.seat()) {
            field.robot(seat, robot.isDestroyed() ? actor() : robot).ifPresent(sprite -> act(sprite, robot));
        } else {
            field.robot(seat, robot).ifPresent(canvas::add);
        }
        if (laid.cards(step).get(seat) == Card.DEFEND && !robot.isDestroyed()) {
            canvas.add(Sprites.of("shield", field.area(robot.cell()), Sprites.ink(seat)));
        }
    }

    private void act(Shape sprite, Robot after) {
        Point middle = field.area(actor().cell()).center();
        switch (event.kind()) {
            case TURNS -> canvas.add(new Motion.Turn(middle, card == Card.LEFT ? 90 : -90), sprite);
            case DRIVES, PUSHES, PLUNGES, SURFACES -> canvas.add(slide(actor().cell(), after.cell(), 1), sprite);
            case IS_STOPPED, CRUSHES, HITS, SMASHES, MISSES ->
                canvas.add(slide(event.cell(), after.cell(), 0.3), sprite);
            case DEFENDS, PARRIES, STALLS, IS_DAMAGED ->
                canvas.add(after.isDestroyed() ? new Motion.Vanish() : new Motion.Pop(middle), sprite);
            case WAITS -> canvas.add(sprite);
        }
    }

    private void effect() {
        Ink flash = Ink.of(Role.CHANCE);
        switch (event.kind()) {
            case HITS, SMASHES, CRUSHES ->
                canvas.add(new Motion.Vanish(), Sprites.of("burst", field.area(event.cell()), flash));
            case MISSES ->
                canvas.add(
                        new Motion.Vanish(),
                        Sprites.of("burst", field.border(actor().cell(), event.cell(), 14), flash));
            case IS_DAMAGED -> {
                for (Part part : event.after().robot(event.seat()).brokenSince(actor())) {
                    canvas.add(new Motion.Vanish(), Sprites.of("burst", Dashboard.chip(event.seat(), part), flash));
                }
            }
            default -> {}
        }
    }

    private Robot actor() {
        return event.before().robot(event.seat());
    }

    /** Arrives at a cell from a share of the way toward another. */
    private static Motion slide(Cell from, Cell to, double share) {
        double length = share * FieldArt.CELL;
        return new Motion.Slide(length * (from.column() - to.column()), length * (from.row() - to.row()));
    }
}
