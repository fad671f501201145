package plyground.engine.host.remote;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import plyground.api.Milestone;
import plyground.api.Parameter;
import plyground.api.Settings;
import plyground.api.State;
import plyground.api.Trait;
import plyground.api.scene.Picture;
import plyground.engine.host.wire.Call.Introduction;
import plyground.engine.host.wire.GameCall;
import plyground.engine.plugins.OutsideGame;
import plyground.engine.plugins.PluginFault;
import plyground.engine.plugins.PluginInfo;

/**
 * Stands in for an outside game. It follows the game's code through reloads, so that a game which is open shows a new
 * picture or new rules at once. A call on it or on its states may throw a {@link PluginFault}; drawing never does.
 */
public final class RemoteGame implements OutsideGame {
    /** A catalogue's factory for an outside game. */
    public record Version(Code code, RemoteGame game) implements Supplier<RemoteGame> {
        @Override
        public RemoteGame get() {
            return game;
        }
    }

    private record Current(PluginInfo info, String digest, Introduction introduction, GameLine line) {}

    private final Workers workers;
    private final Allowance allowance;
    private volatile Current current;

    public RemoteGame(Workers workers, Allowance allowance, Code code, PluginInfo info) {
        this.workers = workers;
        this.allowance = allowance;
        this.current = connect(code, info);
    }

    /** Takes a version of the game into use. */
    public Version follow(Code code, PluginInfo info) {
        if (!current.digest.equals(code.bundle().digest())) {
            current = connect(code, info);
        }
        return new Version(code, this);
    }

    private Current connect(Code code, PluginInfo info) {
        return new Current(
                info,
                code.bundle().digest(),
                workers.introduce(code, info.id(), allowance),
                new GameLine(workers, code, info.id(), allowance));
    }

    GameLine line() {
        return current.line;
    }

    @Override
    public String id() {
        return current.info.id();
    }

    @Override
    public String name() {
        return current.info.name();
    }

    @Override
    public String description() {
        return current.info.description();
    }

    @Override
    public Set<Trait> traits() {
        return current.info.traits();
    }

    @Override
    public List<Parameter> parameters() {
        return current.info.parameters();
    }

    @Override
    public State start(Settings settings, RandomGenerator dice) {
        return new RemoteState(this, line().ask(new GameCall.Start(settings.given(), dice.nextLong())));
    }

    @Override
    public State parse(String position) {
        return new RemoteState(this, line().ask(new GameCall.Parse(position)));
    }

    @Override
    public State read(String text) {
        return new RemoteState(this, line().ask(new GameCall.Read(text)));
    }

    @Override
    public Picture<State> picture() {
        return new RemotePicture(this);
    }

    @Override
    public int suggestedDepth() {
        return current.introduction.suggestedDepth();
    }

    @Override
    public int autoDepth(State state) {
        return line().ask(new GameCall.AutoDepth(state.encode()));
    }

    @Override
    public Optional<String> suggestedRival() {
        return current.introduction.suggestedRival();
    }

    @Override
    public String chanceLabel() {
        return current.introduction.chanceLabel();
    }

    @Override
    public String playerName(int player) {
        List<String> names = current.introduction.playerNames();
        return player < names.size()
                ? names.get(player)
                : shown(new GameCall.PlayerName(player), () -> OutsideGame.super.playerName(player));
    }

    @Override
    public String sideName(int side) {
        List<String> names = current.introduction.sideNames();
        return side < names.size()
                ? names.get(side)
                : shown(new GameCall.SideName(side), () -> OutsideGame.super.sideName(side));
    }

    @Override
    public Optional<Milestone> milestone(State state) {
        return ((RemoteState) state).facts().milestone();
    }

    /** For what is only shown. The fault has been reported with the plugin's printing, and the window goes on. */
    <R> R shown(GameCall<R> call, Supplier<R> otherwise) {
        try {
            return line().askToDraw(call);
        } catch (PluginFault reported) {
            return otherwise.get();
        }
    }
}
