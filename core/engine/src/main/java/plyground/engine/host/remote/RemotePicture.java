package plyground.engine.host.remote;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import plyground.api.State;
import plyground.api.scene.Area;
import plyground.api.scene.Frame;
import plyground.api.scene.Ink;
import plyground.api.scene.Look;
import plyground.api.scene.Picture;
import plyground.api.scene.Role;
import plyground.api.scene.Scene;
import plyground.api.scene.Shape;
import plyground.engine.host.wire.GameCall;
import plyground.engine.plugins.PluginFault;

/** An outside game's picture. If the game fails to draw, the scene shows why. */
record RemotePicture(RemoteGame game) implements Picture<State> {
    private static final double SIDE = 100;
    private static final double LINE_HEIGHT = 6;
    private static final int MAX_LINES = 14;
    private static final Pattern LINE = Pattern.compile("\\S.{0,38}(?=\\s|$)|\\S{39}");

    @Override
    public Scene scene(State state, Look look) {
        return draw(new GameCall.Draw(state.encode(), look));
    }

    @Override
    public Scene thumbnail(State state, String event) {
        return draw(new GameCall.Thumbnail(state.encode(), event));
    }

    @Override
    public List<Frame> animate(State before, String event, State after) {
        return game.shown(new GameCall.Animate(before.encode(), event, after.encode()), List::of);
    }

    @Override
    public Optional<Scene> editor(State state, String draft) {
        return game.shown(new GameCall.Editor(state.encode(), draft), Optional::empty);
    }

    private Scene draw(GameCall<Scene> call) {
        try {
            return game.line().askToDraw(call);
        } catch (PluginFault fault) {
            String message = String.valueOf(fault.getMessage());
            List<Shape> lines = new ArrayList<>();
            LINE.matcher(message).results().limit(MAX_LINES).forEach(line -> {
                Area area = new Area(0, (lines.size() + 1) * LINE_HEIGHT, SIDE, LINE_HEIGHT);
                lines.add(new Shape.Text(area, line.group(), 4, false, Shape.Align.CENTER, Ink.of(Role.TEXT)));
            });
            return new Scene(SIDE, SIDE, lines, List.of(), message);
        }
    }
}
