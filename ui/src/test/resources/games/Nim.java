import java.util.*;
import java.util.random.RandomGenerator;
import plyground.api.*;
import plyground.api.scene.*;

/** Take one or two from a heap, which may then grow by one. It prints a dot for each position that it is asked about. */
public class Nim implements Game<Nim.Heap> {
    public enum Take implements Move {
        ONE,
        TWO;

        public String notation() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    record Heap(int left, int taken, boolean growing) implements State {
        public Kind kind() {
            return growing ? Kind.CHANCE : left <= 0 ? Kind.OVER : Kind.DECISION;
        }

        public List<Move> moves() {
            return isOver() ? List.of() : List.of(Take.values());
        }

        public Heap play(Move move) {
            int count = move == Take.ONE ? 1 : 2;
            return new Heap(left - count, taken + count, left > count);
        }

        public List<Outcome<Heap>> outcomes() {
            return List.of(
                    new Outcome<>("stays", 0.75, new Heap(left, taken, false)),
                    new Outcome<>("grows", 0.25, new Heap(left + 1, taken, false)));
        }

        public long score() {
            return taken;
        }

        public Result result(int player) {
            return Result.DRAWN;
        }

        public String position() {
            return left + "/" + taken + "/" + growing;
        }
    }

    public Set<Trait> traits() {
        return Set.of(Trait.CHANCE);
    }

    public Heap start(Settings settings, RandomGenerator dice) {
        return parse("60/0/false");
    }

    public Heap parse(String position) {
        System.out.print(".");
        if (!position.matches("-?\\d{1,6}/\\d{1,6}/(true|false)")) {
            throw new BadInputException("Write left/taken/growing.");
        }
        String[] parts = position.split("/");
        return new Heap(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]), parts[2].equals("true"));
    }

    /** A key works only in every other position, so one that goes to an old scene is lost. */
    public Picture<Heap> picture() {
        return (heap, look) -> {
            while (heap.left() == 666) {}
            Area all = new Area(0, 0, 100, 100);
            Control take = Control.of("one", all, new Action.Play("one"), heap.taken() % 2 == 0 ? "LEFT" : "RIGHT");
            Shape text = Shape.Text.centered(all, heap.position(), 12, Ink.of(Role.TEXT));
            return new Scene(100, 100, List.of(text), look.playable() ? List.of(take) : List.of(), heap.position());
        };
    }
}
