package plyground.engine.grade;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import plyground.api.BadInputException;
import plyground.engine.files.TextFiles;
import plyground.engine.play.Match;
import plyground.engine.plugins.Spec;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.toml.TomlMapper;

/** Reads an assignment.toml. What needs a game to judge, such as a position, is checked by the {@link Grader}. */
final class AssignmentReader {
    private static final int VERSION = 1;
    private static final int MAX_MEGABYTES = 2;
    private static final int MAX_TESTS = 200;
    private static final int MAX_REPEATS = 10_000;
    private static final double USUAL_SECONDS = 3;
    private static final long MAX_SEED = Long.MAX_VALUE - MAX_REPEATS;
    private static final long LEAST_HIDDEN_SEED = 100_000_000_000_000L;

    private static final List<String> TOP_KEYS = List.of("version", "title", "game", "class", "test");
    private static final List<String> TEST_KEYS =
            List.of("name", "kind", "points", "hidden", "settings", "nodes", "seconds");
    private static final Map<String, List<String>> KIND_KEYS = Map.of(
            "agreement", List.of("algorithm", "positions", "seed"),
            "positions", List.of("positions", "search"),
            "score", List.of("games", "seed", "moves", "thresholds", "search", "opponent"));

    private final TomlMapper toml = new TomlMapper();
    private final Set<String> columns = new HashSet<>(Gradebook.FIRST_COLUMNS);
    private final Set<Long> hiddenSeeds = new HashSet<>();
    private final Set<Long> visibleSeeds = new HashSet<>();

    private AssignmentReader() {}

    static Assignment read(Path path) {
        Path file = Files.isDirectory(path) ? path.resolve(Assignment.FILE_NAME) : path;
        return new AssignmentReader().parse(TextFiles.read(file, MAX_MEGABYTES), file.toString());
    }

    private Assignment parse(String text, String file) {
        JsonNode root = tree(text, file);
        TomlTable top = new TomlTable(root, file);
        if (top.whole("version", 1, Integer.MAX_VALUE) > VERSION) {
            throw top.refusal("it is for a later version of Plyground.");
        }
        top.allowOnly(TOP_KEYS);
        if (!top.has("test") || top.list("test").size() > MAX_TESTS) {
            throw top.refusal("it must have 1 to " + MAX_TESTS + " tests, each starting with a line [[test]].");
        }
        // The visible part is written anew from what was read, since a comment could give a hidden test away.
        StringBuilder visible =
                new StringBuilder(toml.writeValueAsString(((ObjectNode) root.deepCopy()).without("test")));
        List<Criterion> tests = new ArrayList<>();
        for (JsonNode node : top.list("test")) {
            String name =
                    node.path("name").isString() ? " (" + node.path("name").asString() + ")" : "";
            Criterion test = test(new TomlTable(node, file + ", test " + (tests.size() + 1) + name));
            tests.add(test);
            if (!test.hidden()) {
                visible.append("\n[[test]]\n").append(toml.writeValueAsString(node));
            }
        }
        String game = top.text("game");
        return new Assignment(
                top.text("title"),
                top.within(() -> Spec.parse(game)),
                top.optionalText("class"),
                List.copyOf(tests),
                text,
                visible.toString());
    }

    private JsonNode tree(String text, String file) {
        try {
            return toml.readTree(text);
        } catch (JacksonException syntax) {
            int line = syntax.getLocation() == null ? 0 : syntax.getLocation().getLineNr();
            throw new BadInputException(
                    file + (line > 0 ? ", line " + line : "") + ": it is not TOML (" + syntax.getOriginalMessage()
                            + "). Text needs straight quotes around it, and a key stands once in a test.",
                    syntax);
        }
    }

    private Criterion test(TomlTable table) {
        String kind = table.text("kind").toLowerCase(Locale.ROOT);
        List<String> ownKeys = KIND_KEYS.get(kind);
        if (ownKeys == null) {
            throw table.refusal("kind must be agreement, positions or score, not \"" + kind + "\".");
        }
        table.allowOnly(Stream.concat(TEST_KEYS.stream(), ownKeys.stream()).toList());
        String name = table.text("name");
        if (!columns.add(name.toLowerCase(Locale.ROOT))) {
            throw table.refusal("grades.csv has a column of that name already. Choose another.");
        }
        Optional<String> search = table.optionalText("search");
        if (search.filter(id -> id.contains(":")).isPresent()) {
            throw table.refusal("search takes only a name. Put what follows the colon in settings.");
        }
        String settings = table.optionalText("settings").orElse("");
        double seconds = table.has("seconds") ? table.number("seconds", 0.1, 600) : USUAL_SECONDS;
        // A heuristic's search is the teacher's own, so its size is not the student's to answer for.
        long usualNodes = search.isPresent() ? Long.MAX_VALUE : Criterion.USUAL_NODES;
        return new Criterion(
                name,
                Points.round(table.number("points", 0, 1_000_000)),
                table.flag("hidden"),
                goal(kind, table),
                search,
                table.within(() -> Spec.parse("settings:" + settings).settings()),
                table.has("nodes") ? table.whole("nodes", 1, 1_000_000_000_000L) : usualNodes,
                Duration.ofMillis(Math.round(seconds * 1000)));
    }

    private Goal goal(String kind, TomlTable table) {
        return switch (kind) {
            case "agreement" ->
                new Goal.Agreement(
                        table.text("algorithm"), (int) table.whole("positions", 1, MAX_REPEATS), seed(table));
            case "positions" -> new Goal.Positions(puzzles(table));
            default -> {
                Optional<String> opponent = table.optionalText("opponent");
                yield new Goal.Score(
                        (int) table.whole("games", 1, MAX_REPEATS),
                        seed(table),
                        table.has("moves")
                                ? OptionalInt.of((int) table.whole("moves", 1, Match.MAX_MOVES))
                                : OptionalInt.empty(),
                        table.numbers("thresholds", 0, opponent.isPresent() ? 100 : 1e12).stream()
                                .sorted()
                                .toList(),
                        table.within(() -> opponent.map(Spec::parse)));
            }
        };
    }

    private static List<Goal.Puzzle> puzzles(TomlTable test) {
        List<Goal.Puzzle> puzzles = new ArrayList<>();
        for (JsonNode node : test.list("positions")) {
            TomlTable table = new TomlTable(node, test.place() + ", position " + (puzzles.size() + 1));
            table.allowOnly(List.of("position", "moves"));
            puzzles.add(new Goal.Puzzle(table.text("position"), table.texts("moves")));
        }
        return List.copyOf(puzzles);
    }

    /** A hidden seed that can be guessed, or that lies next to a visible one, hides nothing. */
    private long seed(TomlTable table) {
        long seed = table.whole("seed", 0, MAX_SEED);
        boolean hidden = table.flag("hidden");
        String advice = " Use one such as " + SampleAssignment.secretSeed() + ".";
        if (hidden && seed < LEAST_HIDDEN_SEED) {
            throw table.refusal("a hidden test needs a seed of 15 digits or more, or a student can guess it." + advice);
        }
        if ((hidden ? visibleSeeds : hiddenSeeds).stream().anyMatch(other -> Math.abs(other - seed) <= MAX_REPEATS)) {
            throw table.refusal("a hidden and a visible test cannot share their seeds." + advice);
        }
        (hidden ? hiddenSeeds : visibleSeeds).add(seed);
        return seed;
    }
}
