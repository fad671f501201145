package plyground.golem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class GolemVectorsTest {
    static List<JsonNode> vectors() throws IOException {
        try (InputStream lines = GolemVectorsTest.class.getResourceAsStream("/golem-moves.jsonl")) {
            return new JsonMapper()
                    .readerFor(JsonNode.class)
                    .<JsonNode>readValues(lines)
                    .readAll();
        }
    }

    @ParameterizedTest(name = "line {index}")
    @MethodSource("vectors")
    void aRoundEndsAsTheVectorSays(JsonNode vector) {
        Optional<Duel> laid =
                lay(vector.get("position").asString(), vector.get("move").asString());
        assertThat(laid.isPresent()).isEqualTo(vector.get("legal").asBoolean());
        if (laid.isEmpty()) {
            return;
        }
        Map<Duel, Double> ends = new HashMap<>();
        laid.get().outcomes().forEach(outcome -> ends.merge(outcome.state(), outcome.probability(), Double::sum));
        assertThat(ends).hasSize(vector.get("outcomes").size());
        for (JsonNode expected : vector.get("outcomes")) {
            Duel end = Duels.GAME.parse(expected.get("position").asString());
            assertThat(end.position()).isEqualTo(expected.get("position").asString());
            assertThat(ends.get(end)).isCloseTo(expected.get("probability").asDouble(), within(1e-12));
            assertThat(end.isOver()).isEqualTo(expected.get("over").asBoolean());
            if (end.isOver()) {
                assertThat(winner(end)).isEqualTo(expected.get("winner").asString());
            }
        }
    }

    private static Optional<Duel> lay(String position, String programs) {
        Optional<Duel> laid = Optional.of(Duels.GAME.parse(position));
        for (String program : programs.split(" ", -1)) {
            if (!program.equals("-")) {
                laid = laid.flatMap(duel -> duel.findMove(program).map(duel::play));
            }
        }
        return laid;
    }

    private static String winner(Duel end) {
        return switch (end.result(0)) {
            case WON -> Duels.GAME.sideName(0);
            case LOST -> Duels.GAME.sideName(1);
            case DRAWN -> "draw";
        };
    }
}
