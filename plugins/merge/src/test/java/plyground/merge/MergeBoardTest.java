package plyground.merge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import plyground.api.Cell;
import plyground.api.Milestone;
import plyground.api.Move;
import plyground.api.Outcome;
import plyground.api.kit.GameKit;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class MergeBoardTest {
    private final NumberMerge game = new NumberMerge();

    @Test
    void passesTheKit() {
        GameKit.of(game)
                .heuristic(new Tidy())
                .alsoFrom("5,6,0,6,0/4,0,2,0,5/0,3,0,5,0/6,6,0,0,5/6,6,4,0,0 next=2 score=120")
                .games(4)
                .check();
    }

    @Test
    void followsEveryVector() throws IOException {
        try (var lines = getClass().getResourceAsStream("/merge-moves.jsonl")) {
            List<JsonNode> vectors = JsonMapper.shared()
                    .readerFor(JsonNode.class)
                    .<JsonNode>readValues(lines)
                    .readAll();
            assertThat(vectors).hasSize(200).allSatisfy(this::check);
        }
    }

    @Test
    void aChainTakesInEveryEqualNeighbourAndStopsAtSix() {
        MergeBoard board = game.parse("0,4,0,0,0/5,0,4,0,0/0,3,0,0,0/0,0,0,0,0/0,0,0,0,0 next=3");
        assertThat(board.play(new Placement(new Cell(1, 1))).encode())
                .isEqualTo("0,0,0,0,0/0,6,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0 next=? score=3");
    }

    @Test
    void aMilestoneComesEveryTwentyFivePoints() {
        assertThat(game.milestone(MergeBoard.EMPTY.withScore(24))).isEmpty();
        assertThat(game.milestone(MergeBoard.EMPTY.withScore(149))).contains(new Milestone(125, "125 points", false));
    }

    private void check(JsonNode vector) {
        MergeBoard board = game.parse(vector.get("position").asString());
        Optional<Move> move = board.findMove(vector.get("move").asString());
        assertThat(move.isPresent()).isEqualTo(vector.get("legal").asBoolean());
        if (move.isEmpty()) {
            return;
        }
        MergeBoard placed = board.play(move.get());
        assertThat(placed.score()).isEqualTo(vector.get("reward").asLong());
        assertThat(placed.outcomes()).hasSize(vector.get("outcomes").size());
        for (int i = 0; i < placed.outcomes().size(); i++) {
            Outcome<MergeBoard> outcome = placed.outcomes().get(i);
            JsonNode expected = vector.get("outcomes").get(i);
            assertThat(outcome.state().position())
                    .isEqualTo(expected.get("position").asString());
            assertThat(outcome.state().isOver()).isEqualTo(expected.get("over").asBoolean());
            assertThat(outcome.probability())
                    .isCloseTo(expected.get("probability").asDouble(), within(1e-12));
        }
    }
}
