package plyground.golem;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import plyground.api.Cell;
import plyground.api.Game;
import plyground.api.Parameter;
import plyground.api.Settings;
import plyground.api.Trait;
import plyground.api.scene.Picture;
import plyground.golem.art.DuelPicture;

/** The game {@code golem}, whose rules follow the online mini version of Alexander Kazantsev's «Битва Големов». */
public final class GolemDuel implements Game<Duel> {
    private static final Parameter.Whole RIVALS =
            new Parameter.Whole("rivals", "How many robots the first one faces.", 1, 1, Robot.MAX_SEATS - 1);
    private static final Cell HOME = new Cell(Field.SIZE - 1, 0);

    @Override
    public String id() {
        return "golem";
    }

    @Override
    public String name() {
        return "Golem Duel";
    }

    @Override
    public String description() {
        return "Robots lay programs of four cards in secret, and then run them at the same time.";
    }

    @Override
    public Set<Trait> traits() {
        return Set.of(Trait.CHANCE, Trait.OPPONENT, Trait.SIMULTANEOUS);
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(RIVALS);
    }

    @Override
    public Duel start(Settings settings, RandomGenerator dice) {
        int rivals = settings.get(RIVALS);
        Field field;
        List<Cell> starts;
        do {
            field = randomField(dice);
            starts = rivalStarts(field);
        } while (starts.size() < rivals);
        List<Robot> robots = new ArrayList<>(List.of(Robot.intact(HOME, Facing.EAST)));
        while (robots.size() <= rivals) {
            robots.add(Robot.intact(starts.remove(dice.nextInt(starts.size())), Facing.SOUTH));
        }
        return Duel.of(new Layout(field, robots), 1);
    }

    @Override
    public Duel parse(String position) {
        return PositionReader.read(position);
    }

    @Override
    public Picture<Duel> picture() {
        return new DuelPicture();
    }

    @Override
    public int suggestedDepth() {
        return 1;
    }

    @Override
    public Optional<String> suggestedRival() {
        return Optional.of("spar");
    }

    @Override
    public String chanceLabel() {
        return "the round runs";
    }

    @Override
    public String playerName(int player) {
        return Robot.name(player);
    }

    @Override
    public String sideName(int side) {
        return side == 0 ? "first" : "rivals";
    }

    private static Field randomField(RandomGenerator dice) {
        List<Cell> free = new ArrayList<>(Field.CELLS);
        free.remove(HOME);
        Field field = Field.EMPTY;
        for (Terrain terrain : List.of(Terrain.STONE, Terrain.WATER, Terrain.BARREL)) {
            for (int count = dice.nextInt(1, 3); count > 0; count--) {
                field = field.with(free.remove(dice.nextInt(free.size())), terrain);
            }
        }
        return field;
    }

    private static List<Cell> rivalStarts(Field field) {
        return field.drivesFrom(HOME).keySet().stream()
                .filter(cell -> cell.row() < HOME.row() && field.at(cell) == Terrain.GROUND)
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
