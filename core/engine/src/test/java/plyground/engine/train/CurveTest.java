package plyground.engine.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import plyground.api.learn.Practice;

class CurveTest {
    @Test
    void aLongCurveIsThinnedAndKeepsItsMeans() {
        Curve curve = rising(100_000);

        assertThat(curve.points()).hasSizeBetween(Curve.MOST_MARKS / 2, Curve.MOST_MARKS);
        assertThat(curve.points().get(0)).isEqualTo(new Curve.Point(800, 400.5));
        assertThat(curve.points().get(1)).isEqualTo(new Curve.Point(1600, 1200.5));
    }

    @Test
    void theRecentGamesAreTheLastThousandOrAtFirstTheLastQuarter() {
        Totals recent = rising(10_000).recent();

        assertThat(recent.games()).isEqualTo(1000);
        assertThat(recent.meanScore()).isEqualTo(9500.5);
        assertThat(recent.standardError()).isCloseTo(Math.sqrt(1001 / 12.0), within(1e-6));
        assertThat(rising(400).recent().meanScore()).isEqualTo(350.5);
    }

    @Test
    void aReportIsReadBackAsItWasWritten(@TempDir Path folder) {
        var report = new Report("mine", "learner", "preset", -7, rising(250));
        report.write(folder.resolve("report"));

        assertThat(Report.read("mine", folder.resolve("report"))).isEqualTo(report);
    }

    /** Game number n scores n. */
    private static Curve rising(int games) {
        Curve curve = Curve.EMPTY;
        for (int game = 1; game <= games; game++) {
            curve = curve.plus(new Practice(game, 10), 5);
        }
        return curve;
    }
}
