package plyground.api.scene;

import java.util.ArrayList;
import java.util.List;
import plyground.api.Move;
import plyground.api.State;

/** The picture of a game that draws none: its notation, a line for each {@code /}, above a button for each move. */
public final class TextPicture<S extends State> implements Picture<S> {
    private static final double WIDTH = 100;
    private static final double LINE = 12;
    private static final int BUTTONS_IN_A_ROW = 4;

    /** The picture has no settings. */
    public TextPicture() {}

    @Override
    public Scene scene(S state, Look look) {
        List<Shape> shapes = new ArrayList<>();
        List<Control> controls = new ArrayList<>();
        double top = 0;
        for (String row : state.position().split("/", -1)) {
            shapes.add(Shape.Text.centered(new Area(0, top, WIDTH, LINE), row, 9, Ink.of(Role.TEXT)));
            top += LINE;
        }
        List<Move> moves = look.playable() && !state.isChance() ? state.moves() : List.of();
        double buttonWidth = WIDTH / BUTTONS_IN_A_ROW;
        double bottom = top;
        for (int i = 0; i < moves.size(); i++) {
            Move move = moves.get(i);
            int row = i / BUTTONS_IN_A_ROW;
            Area area = new Area(i % BUTTONS_IN_A_ROW * buttonWidth, top + row * LINE, buttonWidth, LINE).inset(1);
            Ink ink = Ink.of(move.notation().equals(look.hint()) ? Role.ACCENT : Role.CELL);
            shapes.add(new Shape.Box(area, 2, ink));
            shapes.add(Shape.Text.centered(area.inset(1), move.label(), 5, ink.contrast()));
            String[] keys = i < 9 ? new String[] {Integer.toString(i + 1)} : new String[0];
            controls.add(Control.of(move.label(), area, new Action.Play(move.notation()), keys));
            bottom = top + (row + 1) * LINE;
        }
        return new Scene(WIDTH, bottom, shapes, controls, state.position());
    }
}
