package plyground.engine.arena;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import plyground.api.BadInputException;
import plyground.engine.files.Json;
import plyground.engine.plugins.Spec;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** The first line of a journal: which run, and which share of it, the other lines belong to. */
public record Header(Plan plan, Shard shard) {
    static final String FORMAT = "plyground-arena";
    static final int VERSION = 1;

    byte[] line() {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("format", FORMAT);
        fields.put("version", VERSION);
        fields.put("game", plan.game().toString());
        fields.put("code", plan.gameCode());
        fields.put("sides", plan.sides());
        fields.put("strategies", plan.entrants().stream().map(Header::fields).toList());
        fields.put("sweep", plan.sweep());
        fields.put("games", plan.games());
        fields.put("seed", plan.seed());
        fields.put("shard", shard.toString());
        return (Json.line(fields) + "\n").getBytes(StandardCharsets.UTF_8);
    }

    static Header read(Path file, byte[] line) {
        try {
            JsonNode json = Json.mapper().readTree(line);
            if (!json.path("format").asString("").equals(FORMAT)) {
                throw notAJournal(file);
            }
            if (json.required("version").asInt() > VERSION) {
                throw new BadInputException(file + " was written by a newer version of Plyground.");
            }
            var plan = new Plan(
                    Spec.parse(text(json, "game")),
                    text(json, "code"),
                    json.required("sides").valueStream().map(JsonNode::asInt).toList(),
                    json.required("strategies")
                            .valueStream()
                            .map(Header::entrant)
                            .toList(),
                    text(json, "sweep"),
                    json.required("games").asInt(),
                    json.required("seed").asLong());
            return new Header(plan, Shard.parse(text(json, "shard")));
        } catch (JacksonException damaged) {
            throw notAJournal(file);
        }
    }

    static BadInputException notAJournal(Path file) {
        return new BadInputException(file + " is not the results of an arena run.");
    }

    /** How this differs from another, in words that follow "it has"; empty if they are the same. */
    Optional<String> differenceFrom(Header other) {
        return plan.differenceFrom(other.plan)
                .or(() -> shard.equals(other.shard) ? Optional.empty() : Optional.of("the shard " + shard));
    }

    private static Map<String, String> fields(Entrant entrant) {
        Map<String, String> fields = new LinkedHashMap<>();
        fields.put("strategy", entrant.spec().toString());
        fields.put("base", entrant.base().toString());
        fields.put("swept", entrant.swept());
        fields.put("code", entrant.code());
        return fields;
    }

    private static Entrant entrant(JsonNode json) {
        return new Entrant(
                Spec.parse(text(json, "strategy")),
                Spec.parse(text(json, "base")),
                text(json, "swept"),
                text(json, "code"));
    }

    private static String text(JsonNode json, String name) {
        return json.required(name).asString();
    }
}
