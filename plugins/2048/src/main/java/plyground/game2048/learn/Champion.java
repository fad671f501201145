package plyground.game2048.learn;

import java.util.Map;
import plyground.api.Preset;
import plyground.api.Settings;
import plyground.game2048.Board;

/** The strongest player of 2048 here: plain expectimax, with a heuristic that was learned and not written. */
public final class Champion implements Preset<Board> {
    /** Made by the workbench. */
    public Champion() {}

    @Override
    public String id() {
        return "champion";
    }

    @Override
    public String name() {
        return "Champion";
    }

    @Override
    public String description() {
        return "Expectimax on a network that taught itself. For the 4 by 4 board only.";
    }

    @Override
    public String base() {
        return "expectimax";
    }

    @Override
    public Map<String, String> settings(Settings given) {
        // With a time to fill, a depth would only cap the search. A cut-off would do harm: the network's values
        // rise with depth, so lines that end early would look worse than they are.
        boolean timed = !given.given().getOrDefault("millis", "0").equals("0");
        return timed ? Map.of("heuristic", Learned.ID) : Map.of("heuristic", Learned.ID, "depth", "3");
    }
}
