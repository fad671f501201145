package plyground.golem;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import plyground.api.kit.GameKit;
import plyground.golem.bot.Tactics;

class GolemKitTest {
    @ParameterizedTest
    @ValueSource(strings = {"1", "2"})
    void passesTheKit(String rivals) {
        GameKit.of(Duels.GAME)
                .setting("rivals", rivals)
                .heuristic(new Tactics())
                .games(4)
                .alsoFrom("..#./.~../..o./.... A4E C1S-cw r3")
                .alsoFrom("~.../o.=./..../.~#. B2N-h x B1W-hw r7")
                .check();
    }
}
