package plyground.game2048.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import plyground.api.BadInputException;
import plyground.game2048.Board;
import plyground.game2048.packed.Grid;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A board in a JSON object: the state that the browser game keeps, or a program's save with a list of rows. */
final class JsonBoard {
    private static final Set<String> BOARD_NAMES =
            Set.of("grid", "cells", "board", "tiles", "matrix", "position", "state", "gamestate");

    /** Lenient enough for what Python and JavaScript print. */
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private JsonBoard() {}

    /** Reads the object that the text starts with. A browser's console shows it as a string, with escaped quotes. */
    static Board read(String text) {
        String unescaped = text.startsWith("{\\\"") ? text.replace("\\\"", "\"") : text;
        JsonNode node = parse(unescaped.replaceAll("\\b(?:None|True|False)\\b", "null"));
        long score = 0;
        while (node.isObject()) {
            score = field(node, Set.of("score")).map(JsonBoard::score).orElse(score);
            node = field(node, BOARD_NAMES)
                    .orElseThrow(() -> new BadInputException(
                            "The JSON has no board in it: it needs a \"grid\" that lists the rows."));
        }
        if (node.isString()) {
            Board board = BoardReader.read(node.asString());
            return score == 0 ? board : Board.toMove(board.grid(), score);
        }
        return Board.toMove(grid(node), score);
    }

    private static JsonNode parse(String text) {
        try {
            return JSON.readTree(text);
        } catch (JacksonException broken) {
            boolean atEnd = broken instanceof UnexpectedEndOfInputException
                    || !text.contains("}")
                    || (broken.getLocation() != null
                            && broken.getLocation().getCharOffset()
                                    >= text.stripTrailing().length());
            if (atEnd) {
                throw new BadInputException(ListBoard.ENDS_EARLY, broken);
            }
            String where = broken.getLocation() == null
                    ? ""
                    : " at line " + broken.getLocation().getLineNr() + ", column "
                            + broken.getLocation().getColumnNr();
            throw new BadInputException("The JSON is not valid" + where + ".", broken);
        }
    }

    private static Optional<JsonNode> field(JsonNode object, Set<String> names) {
        return object.properties().stream()
                .filter(field -> names.contains(field.getKey().toLowerCase(Locale.ROOT)))
                .map(Map.Entry::getValue)
                .max(Comparator.comparing(JsonNode::isContainer));
    }

    private static long score(JsonNode node) {
        String digits = word(node);
        if (!Cells.plain(digits).matches("[0-9]{1,18}")) {
            throw new BadInputException("The score must be a whole number from 0 up, not " + Tiles.quote(digits) + ".");
        }
        return Long.parseLong(Cells.plain(digits));
    }

    private static Grid grid(JsonNode list) {
        List<List<String>> lines = new ArrayList<>();
        for (JsonNode line : list.path(0).isArray() ? list.values() : List.of(list)) {
            lines.add(line.valueStream().map(JsonBoard::word).toList());
        }
        return Cells.grid(isByColumn(list) ? transposed(lines) : lines);
    }

    /** The browser game keeps a list for each column, and its tiles say where they are. */
    private static boolean isByColumn(JsonNode lines) {
        boolean byColumn = true;
        boolean byRow = true;
        for (int i = 0; i < lines.size(); i++) {
            for (int j = 0; j < lines.path(i).size(); j++) {
                JsonNode tile = lines.path(i).path(j);
                JsonNode place = tile.has("position") ? tile.path("position") : tile;
                if (place.has("x")) {
                    byColumn &=
                            place.path("x").asInt(-1) == i && place.path("y").asInt(-1) == j;
                    byRow &= place.path("x").asInt(-1) == j && place.path("y").asInt(-1) == i;
                }
            }
        }
        if (!byColumn && !byRow) {
            throw new BadInputException("The tiles' positions do not agree with their places in the list of cells.");
        }
        return !byRow;
    }

    private static List<List<String>> transposed(List<List<String>> columns) {
        for (int column = 0; column < columns.size(); column++) {
            if (columns.get(column).size() != columns.size()) {
                throw new BadInputException("The board is not square: column " + (column + 1) + " has "
                        + columns.get(column).size() + " cells, not " + columns.size() + ".");
            }
        }
        return IntStream.range(0, columns.size())
                .mapToObj(row -> columns.stream().map(column -> column.get(row)).toList())
                .toList();
    }

    private static String word(JsonNode cell) {
        JsonNode value = cell.has("value") ? cell.path("value") : cell;
        return value.isString() ? value.asString() : value.toString();
    }
}
