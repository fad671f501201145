package plyground.golem.art;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import plyground.api.scene.Action;
import plyground.api.scene.Control;
import plyground.api.scene.Frame;
import plyground.api.scene.Look;
import plyground.golem.Duel;
import plyground.golem.Duels;

class DuelPictureTest {
    private final DuelPicture picture = new DuelPicture();

    @Test
    void keysLayTakeBackAndRunAProgram() {
        Duel duel = Duels.open("A4E D1S r1");
        String draft = "";
        for (String key : List.of("F", "UP", "F", "W", "BACK_SPACE", "ENTER", "LEFT", "A", "D")) {
            if (press(duel, draft, "", key).orElse(null) instanceof Action.Draft next) {
                draft = next.text();
            }
        }
        assertThat(press(duel, draft, "", "ENTER")).contains(new Action.Play("FFLA"));
    }

    @Test
    void aHoveredCardIsNotLaidAndTheHintCanBeTaken() {
        Duel duel = Duels.open("A4E-c D1S r1");
        assertThat(press(duel, "FL+A", "", "D")).contains(new Action.Draft("FLD"));
        assertThat(press(duel, "FL+A", "", "ENTER")).isEmpty();
        assertThat(press(duel, "", "LFA", "ENTER")).contains(new Action.Draft("LFA"));
    }

    @Test
    void aLaidProgramStaysFaceDown() {
        assertThat(picture.scene(Duels.open("A4E D1S r1 FFAA ?"), Look.PLAIN))
                .isEqualTo(picture.scene(Duels.open("A4E D1S r1 DDLR ?"), Look.PLAIN));
    }

    @Test
    void aRoundIsToldCardByCard() {
        Duel laid = Duels.GAME.parse("..../..../..../.o~. A4E D4W-w r8 FFAA WDDA");
        List<Frame> frames = picture.animate(
                laid, "2-c", laid.findOutcome("2-c").orElseThrow().state());
        assertThat(frames.stream().map(frame -> frame.caption() + (frame.stop() ? " |" : "")))
                .containsExactly(
                        "Round 8, card 1: Bolt waits.",
                        "Anvil pushes the barrel into the water on C4, where it becomes a bridge. |",
                        "Card 2: Bolt defends.",
                        "Anvil drives forward to C4. |",
                        "Card 3: Bolt defends.",
                        "Anvil attacks Bolt.",
                        "Bolt softens the blow, but takes 1 damage and loses its CPU. |",
                        "Card 4: Anvil attacks Bolt.",
                        "Bolt is destroyed. Anvil wins. |");
    }

    @Test
    void theEditorPaintsPlacesTurnsAndBreaks() {
        Duel duel = Duels.open("A4E D1S r1");
        duel = edit(duel, "water", "Put water on B2");
        duel = edit(duel, "Cog", "Put Cog on C3");
        duel = edit(duel, "Anvil", "Put Anvil on A4");
        duel = edit(duel, "", "Break Bolt's weapon");
        duel = edit(duel, "", "Round +");
        assertThat(duel.position()).isEqualTo("..../.~../..../.... A4S D1S-w C3S r2");
    }

    private Optional<Action> press(Duel duel, String draft, String hint, String key) {
        return picture.scene(duel, new Look(true, draft, hint, Map.of(), Set.of())).controls().stream()
                .filter(control -> control.keys().contains(key))
                .map(Control::action)
                .findFirst();
    }

    private Duel edit(Duel duel, String tool, String label) {
        Control control = picture.editor(duel, tool).orElseThrow().controls().stream()
                .filter(each -> each.label().equals(label))
                .findFirst()
                .orElseThrow();
        return Duels.GAME.parse(((Action.Edit) control.action()).position());
    }
}
