package plyground.ui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import plyground.engine.files.Json;
import plyground.engine.plugins.Catalog;
import plyground.engine.record.SaveFiles;
import plyground.engine.record.Turn;
import tools.jackson.databind.JsonNode;

class ArenaCommandTest {
    @TempDir
    Path folder;

    private static CliRun arena(String options, Object... more) {
        return CliRun.of(Stream.concat(Pattern.compile(" ").splitAsStream("arena " + options), Stream.of(more))
                .toArray());
    }

    @Test
    void itPrintsATableAndAVerdict() {
        CliRun run = arena("--strategy greedy --strategy random --games 20");
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("95% interval", "Reached", "greedy is better than random.");
        assertThat(arena("--strategy greedy --strategy random --games 2").out())
                .containsPattern("too close to call: about \\d+ more games needed");
    }

    @Test
    void aDuelCountsWinsDrawsAndLosses() {
        List<JsonNode> lines = arena("--game golem --strategy spar --strategy random --games 10 --json")
                .json();
        assertThat(lines).extracting(line -> line.path("strategy").asString()).containsExactly("spar", "random");
        JsonNode spar = lines.get(0);
        assertThat(spar.propertyNames()).contains("games", "meanScore", "millisPerMove", "faults");
        assertThat(spar.path("wins").asInt()
                        + spar.path("draws").asInt()
                        + spar.path("losses").asInt())
                .isEqualTo(10);
        assertThat(lines.get(1).path("losses")).isEqualTo(spar.path("wins"));
    }

    @Test
    void shardsMergeAndExport() throws IOException {
        String options = "--game merge --strategy expectimax --sweep depth=1..1 --strategy random --games 3 --json";
        arena(options, "--shard", "1/2", "--out", folder.resolve("a"));
        arena(options, "--shard", "2/2", "--out", folder.resolve("b"));
        Path games = folder.resolve("games.csv");
        CliRun merged = CliRun.of("merge", folder.resolve("b"), folder.resolve("a"), "--json", "--export-games", games);
        String time = "\"millisPerMove\":[^,]*";
        assertThat(merged.out().replaceAll(time, ""))
                .isNotEmpty()
                .isEqualTo(arena(options).out().replaceAll(time, ""));
        assertThat(Files.readAllLines(games)).hasSize(7).last().asString().startsWith("6,2000001,random,");
        assertThat(CliRun.of("merge", folder.resolve("a")).err()).contains("Shard 2/2 is missing.");
    }

    @Test
    void playGivesAGameBackFromItsSeed() throws IOException {
        Path games = folder.resolve("games.json");
        arena("--strategy random --games 3 --seed 5 --export-games", games);
        JsonNode last = Json.mapper().readTree(Files.readAllLines(games).get(2));
        JsonNode again = CliRun.of("play", "--strategy", "random", "--seed", last.path("seed"), "--json")
                .json()
                .getFirst();
        assertThat(again.path("score")).isEqualTo(last.path("score"));
        assertThat(again.path("moves")).isEqualTo(last.path("moves"));
    }

    @Test
    void aGameWithATimeLimitIsSavedAsItWasPlayed() {
        Path run = folder.resolve("run.jsonl");
        Path game = folder.resolve("game.json");
        CliRun played = arena("--game 2048:size=3 --strategy expectimax:millis=1 --games 1 --json --out", run);
        assertThat(CliRun.of("merge", run, "--replay", 1, "--save", game).status())
                .isZero();
        List<Turn> line = SaveFiles.read(game, Catalog.builtIn()).at().line();
        assertThat(line.getLast().state().score())
                .isEqualTo(played.json().getFirst().path("meanScore").asLong());
        assertThat(CliRun.of("merge", run, "--replay", 2, "--save", game).err()).contains("no game 2");
    }

    @Test
    void aStudentsFaultIsCountedButAPluginThatDoesNotLoadIsBadInput() throws IOException {
        Files.writeString(folder.resolve("Broken.java"), "public class Broken {");
        Files.writeString(folder.resolve("Fails.java"), """
                import plyground.api.*;
                public class Fails implements Strategy<State> {
                    public Move choose(State state, Context context) {
                        return state.moves().get(state.score() > 20 ? 9 : 0);
                    }
                }
                """);
        CliRun run = arena("--strategy Fails --strategy Fails:depth=1 --games 3 --threads 1 --json --plugins", folder);
        assertThat(run.status()).isZero();
        assertThat(run.json().getFirst().path("faults").asInt()).isEqualTo(3);
        assertThat(run.err().lines().filter(line -> line.startsWith("A fault in game")))
                .hasSize(2)
                .allMatch(line -> line.contains("Fails.java:4"));
        assertThat(arena("--strategy Broken --plugins", folder).status()).isEqualTo(Cli.BAD_INPUT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --strategy nobody | no strategy "nobody"
            --strategy expectimax:weight.nothing=1 | no term "nothing"
            --strategy random --games 0 | at least 1
            --strategy random --games 2000000000 | the limit is
            --strategy random --shard 0/2 | from 1 to n
            --strategy random --sweep depth=1..3 | to sweep
            --strategy expectimax --sweep depth=3..1 | upwards
            --strategy expectimax --sweep weight.empty=0..1e9 | from 1 to 200
            --strategy random --export table.xls | .csv or .json
            --strategy random --out a.json --export a.json | named twice
            --strategy random --out a.json --export A.json | named twice
            """)
    void badInputGetsOneMessage(String options, String message) {
        CliRun run = arena(options);
        assertThat(run.status()).isEqualTo(Cli.BAD_INPUT);
        assertThat(run.err()).contains(message).hasLineCount(1);
    }
}
