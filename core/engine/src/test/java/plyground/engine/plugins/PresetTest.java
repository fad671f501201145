package plyground.engine.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import plyground.api.Game;
import plyground.api.Preset;
import plyground.api.Settings;
import plyground.api.State;
import plyground.api.explain.Analysis;
import plyground.game2048.Board;

class PresetTest {
    private final Catalog catalog = withPreset();
    private final Game<State> game = catalog.game("2048");

    @Test
    void decidesAsItsBaseDoesWithItsSettings() {
        assertThat(analyze("Deep").values())
                .isEqualTo(analyze("expectimax:depth=3,heuristic=lines").values());
    }

    @Test
    void theUsersSettingsComeFirst() {
        assertThat(analyze("Deep:depth=1").values())
                .isEqualTo(analyze("expectimax:depth=1,heuristic=lines").values());
    }

    @Test
    void isOfferedOnlyForItsOwnGame() {
        assertThat(catalog.strategiesFor(game)).extracting(PluginInfo::id).contains("Deep");
        assertThat(catalog.strategiesFor(catalog.game("tictactoe")))
                .extracting(PluginInfo::id)
                .contains("expectimax")
                .doesNotContain("Deep");
    }

    private Analysis analyze(String spec) {
        try (Agent agent = catalog.agent(game, Spec.parse(spec))) {
            return agent.decide(game.parse("256,64,4,0/64,16,8,4/32,8,4,0/4,4,2,2"), Request.plain(1))
                    .analysis();
        }
    }

    private static Catalog withPreset() {
        List<Installed> installed = new ArrayList<>(Installed.builtIn());
        installed.add(Installed.of(new Deep(), installed));
        return new Catalog(installed);
    }

    private static final class Deep implements Preset<Board> {
        @Override
        public String base() {
            return "expectimax";
        }

        @Override
        public Map<String, String> settings(Settings given) {
            return Map.of("depth", "3", "heuristic", "lines");
        }
    }
}
