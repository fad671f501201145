package plyground.engine.arena;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import plyground.api.Milestone;
import plyground.api.Result;
import plyground.engine.files.Json;
import plyground.engine.play.Effort;
import plyground.engine.play.Fault;
import plyground.engine.play.MoveLog;
import plyground.engine.play.Played;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;

/**
 * A finished game of a run, as its journal keeps it.
 *
 * @param result for the fixture's home entrant
 * @param fault its seat is {@link #HOME}, {@link #AWAY} or {@link Fault#RULES}
 */
public record Entry(
        int game,
        long score,
        Result result,
        @Nullable Milestone milestone,
        Effort home,
        Effort away,
        MoveLog moves,
        @Nullable Fault fault) {
    public static final int HOME = 0;
    public static final int AWAY = 1;

    public Entry {
        Objects.requireNonNull(result);
        Objects.requireNonNull(home);
        Objects.requireNonNull(away);
        Objects.requireNonNull(moves);
    }

    static Entry of(int game, Fixture fixture, List<Integer> sides, Played played) {
        Effort[] efforts = {Effort.NONE, Effort.NONE};
        for (int player = 0; player < played.efforts().size(); player++) {
            int camp = campOf(player, fixture, sides);
            efforts[camp] = efforts[camp].plus(played.efforts().get(player));
        }
        Fault fault = played.fault();
        if (fault != null && fault.seat() != Fault.RULES) {
            fault = new Fault(campOf(fault.seat(), fixture, sides), fault.message());
        }
        Result result = played.result(fixture.seat());
        return new Entry(
                game, played.score(), result, played.milestone(), efforts[HOME], efforts[AWAY], played.moves(), fault);
    }

    /** A game whose rules could not even set it up. */
    static Entry unplayed(int game, Fault fault) {
        return new Entry(game, 0, Result.DRAWN, null, Effort.NONE, Effort.NONE, new MoveLog(0, "", 0), fault);
    }

    /** Whether a player is {@link #HOME} or {@link #AWAY}. */
    static int campOf(int player, Fixture fixture, List<Integer> sides) {
        return player < sides.size() && sides.get(player).equals(sides.get(fixture.seat())) ? HOME : AWAY;
    }

    /** One line of JSON, which {@link #read} reads. It is spelt out because the mapper is slow to start. */
    byte[] line() {
        var bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = Json.factory().createGenerator(ObjectWriteContext.empty(), bytes)) {
            json.writeStartObject().writeNumberProperty("game", game).writeNumberProperty("score", score);
            json.writeStringProperty("result", result.name());
            if (milestone != null) {
                json.writeObjectPropertyStart("milestone").writeNumberProperty("level", milestone.level());
                json.writeStringProperty("label", milestone.label());
                json.writeBooleanProperty("wins", milestone.wins()).writeEndObject();
            }
            write(json.writeName("home"), home);
            write(json.writeName("away"), away);
            json.writeObjectPropertyStart("moves").writeNumberProperty("count", moves.count());
            json.writeStringProperty("bits", moves.bits());
            json.writeNumberProperty("check", moves.check()).writeEndObject();
            if (fault != null) {
                json.writeObjectPropertyStart("fault").writeNumberProperty("seat", fault.seat());
                json.writeStringProperty("message", fault.message()).writeEndObject();
            }
            json.writeEndObject().writeRaw('\n');
        }
        return bytes.toByteArray();
    }

    /** The game on a line; empty if the line is torn or damaged. */
    static Optional<Entry> read(byte[] line) {
        try {
            return Optional.ofNullable(Json.mapper().readValue(line, Entry.class));
        } catch (JacksonException damaged) {
            return Optional.empty();
        }
    }

    private static void write(JsonGenerator json, Effort effort) {
        json.writeStartObject().writeNumberProperty("moves", effort.moves());
        json.writeNumberProperty("nodes", effort.nodes());
        json.writeNumberProperty("nanos", effort.nanos()).writeEndObject();
    }
}
