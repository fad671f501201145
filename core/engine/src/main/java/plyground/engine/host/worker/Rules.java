package plyground.engine.host.worker;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import plyground.api.BadInputException;
import plyground.api.Game;
import plyground.api.Move;
import plyground.api.Outcome;
import plyground.api.Settings;
import plyground.api.State;
import plyground.api.scene.Picture;
import plyground.engine.host.wire.Call;
import plyground.engine.host.wire.GameCall;
import plyground.engine.host.wire.GameCall.Drawn;
import plyground.engine.host.wire.GameCall.Facts;
import plyground.engine.host.wire.GameCall.NamedMove;

/** Answers the workbench's questions for an outside game. */
final class Rules {
    private static final int NAMES_AT_HAND = 16;

    private final Game<State> game;
    private final Picture<State> picture;

    @SuppressWarnings("unchecked") // A game is only ever handed its own states.
    Rules(Game<?> game) {
        this.game = (Game<State>) game;
        this.picture = this.game.picture();
    }

    static Call.Introduction introduce(Game<?> game) {
        return new Call.Introduction(
                game.suggestedDepth(),
                game.suggestedRival(),
                game.chanceLabel(),
                firstNames(game::playerName),
                firstNames(game::sideName));
    }

    /** A game need not have a name for a player that it never seats, so the list ends where its names do. */
    private static List<String> firstNames(IntFunction<String> nameOf) {
        List<String> names = new ArrayList<>();
        try {
            while (names.size() < NAMES_AT_HAND) {
                names.add(Objects.requireNonNull(nameOf.apply(names.size())));
            }
        } catch (RuntimeException noSuchPlayer) {
            // If there is one after all, the name is asked for again, and the fault reported then.
        }
        return names;
    }

    Object answer(GameCall<?> call) {
        return switch (call) {
            case GameCall.Start(var settings, long seed) ->
                facts(game.start(Settings.of(game.parameters(), settings), new Random(seed)));
            case GameCall.Parse(String text) -> facts(game.parse(text));
            case GameCall.Read(String text) -> facts(game.read(text));
            case GameCall.Play(String position, String move) -> facts(play(at(position), move));
            case GameCall.FindMove(String position, String notation) ->
                at(position).findMove(notation).map(Rules::named);
            case GameCall.Outcomes(String position) ->
                at(position).outcomes().stream().map(this::drawn).toList();
            case GameCall.OutcomeAt(String position, double draw) ->
                drawn(at(position).outcomeAt(draw));
            case GameCall.FindOutcome(String position, String notation) ->
                at(position).findOutcome(notation).map(this::drawn);
            case GameCall.Draw(String position, var look) -> picture.scene(at(position), look);
            case GameCall.Thumbnail(String position, String event) -> picture.thumbnail(at(position), event);
            case GameCall.Animate(String before, String event, String after) ->
                picture.animate(at(before), event, at(after));
            case GameCall.Editor(String position, String draft) -> picture.editor(at(position), draft);
            case GameCall.AutoDepth(String position) -> game.autoDepth(at(position));
            case GameCall.PlayerName(int player) -> game.playerName(player);
            case GameCall.SideName(int side) -> game.sideName(side);
            case GameCall.Use _ -> throw new IllegalArgumentException("Another game needs rules of its own");
        };
    }

    private static State play(State state, String move) {
        return state.play(state.findMove(move).orElseThrow(() -> new Breach("does not find its own move " + move)));
    }

    private State at(String encoding) {
        try {
            return game.parse(encoding);
        } catch (BadInputException refused) {
            throw new Breach(
                    "cannot parse \"" + encoding + "\", which its own encode() wrote: " + refused.getMessage(),
                    refused.getStackTrace());
        }
    }

    private Facts facts(State state) {
        State view = state.kind() == State.Kind.DECISION ? state.view() : state;
        boolean hides = !view.encode().equals(state.encode());
        return facts(state, hides ? Optional.of(facts(view, Optional.empty())) : Optional.empty());
    }

    private Facts facts(State state, Optional<Facts> view) {
        State.Kind kind = state.kind();
        boolean decision = kind == State.Kind.DECISION;
        List<Integer> players = IntStream.range(0, state.players()).boxed().toList();
        return new Facts(
                state.encode(),
                state.position(),
                view,
                kind,
                decision ? state.player() : 0,
                players.stream().map(state::sideOf).toList(),
                state.score(),
                kind == State.Kind.OVER ? players.stream().map(state::result).toList() : List.of(),
                decision ? state.moves().stream().map(Rules::named).toList() : List.of(),
                kind == State.Kind.CHANCE ? Optional.empty() : game.milestone(state));
    }

    private static NamedMove named(Move move) {
        return new NamedMove(move.notation(), move.label());
    }

    private Drawn drawn(Outcome<?> outcome) {
        return new Drawn(outcome.notation(), outcome.probability(), facts(outcome.state()));
    }
}
