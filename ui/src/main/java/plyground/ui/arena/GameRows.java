package plyground.ui.arena;

import static plyground.ui.arena.ArenaFeature.TEXT;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;
import javax.swing.table.AbstractTableModel;
import org.jspecify.annotations.Nullable;
import plyground.api.Numbers;
import plyground.engine.arena.Plan;
import plyground.engine.arena.Results;
import plyground.engine.arena.Schedule;
import plyground.ui.widgets.Tables;

/** A run's games as the rows of a table. A cell is worked out only when it is looked at. */
final class GameRows extends AbstractTableModel implements Tables.Named {
    private static final long serialVersionUID = 1L;

    /** The ways to sort the games. */
    enum Order {
        PLAYED,
        WORST,
        BEST,
        FAULTS;

        int[] of(Results results) {
            return switch (this) {
                case PLAYED -> results.games().toArray();
                case WORST -> sorted(results, game -> worth(results, game));
                case BEST -> sorted(results, game -> -worth(results, game));
                case FAULTS -> results.games().filter(results::hasFault).toArray();
            };
        }

        private static long worth(Results results, int game) {
            return results.plan().isDuel() ? results.lead(game) : results.score(game);
        }

        private static int[] sorted(Results results, ToLongFunction<Integer> key) {
            return results.games()
                    .boxed()
                    .sorted(Comparator.comparingLong(key))
                    .mapToInt(game -> game)
                    .toArray();
        }
    }

    private record Field(String key, IntFunction<String> cell) {}

    private transient List<Field> fields = List.of();
    private transient @Nullable Schedule schedule;
    private int[] games = new int[0];
    private int nameColumns;

    void show(Results results, int[] shown) {
        Plan plan = results.plan();
        Schedule all = results.schedule();
        schedule = all;
        games = shown;
        List<Field> columns = new ArrayList<>();
        columns.add(
                new Field("strategy", game -> plan.shortName(all.fixture(game).home())));
        var seed = new Field("seed", game -> Long.toString(all.fixture(game).seed()));
        if (plan.isDuel()) {
            columns.add(new Field(
                    "opponent", game -> plan.shortName(all.fixture(game).away())));
            columns.add(seed);
            columns.add(new Field(
                    "result",
                    game -> marked(results, game, TEXT.get(results.result(game).name()))));
        } else {
            columns.add(seed);
            columns.add(new Field("score", game -> marked(results, game, Numbers.count(results.score(game)))));
            columns.add(new Field("moves", game -> Numbers.count(results.moves(game))));
        }
        nameColumns = columns.indexOf(seed);
        fields = columns;
        fireTableStructureChanged();
    }

    private static String marked(Results results, int game, String outcome) {
        return results.hasFault(game) ? TEXT.get("withFault", outcome) : outcome;
    }

    /** How many of the first columns hold names. */
    @Override
    public int nameColumns() {
        return nameColumns;
    }

    void clear() {
        games = new int[0];
        fields = List.of();
        fireTableStructureChanged();
    }

    int game(int row) {
        return games[row];
    }

    int entrant(int row) {
        return Objects.requireNonNull(schedule).fixture(games[row]).home();
    }

    @Override
    public int getRowCount() {
        return games.length;
    }

    @Override
    public int getColumnCount() {
        return fields.size();
    }

    @Override
    public String getColumnName(int column) {
        return TEXT.get(fields.get(column).key);
    }

    @Override
    public Object getValueAt(int row, int column) {
        return fields.get(column).cell.apply(games[row]);
    }
}
