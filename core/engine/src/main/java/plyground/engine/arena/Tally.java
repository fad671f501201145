package plyground.engine.arena;

/** Games won, drawn and lost. */
public record Tally(int wins, int draws, int losses) {
    static final Tally NONE = new Tally(0, 0, 0);

    Tally plus(Tally other) {
        return new Tally(wins + other.wins, draws + other.draws, losses + other.losses);
    }

    public int games() {
        return wins + draws + losses;
    }

    @Override
    public String toString() {
        return wins + "–" + draws + "–" + losses;
    }
}
