package plyground.engine.arena;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class PaceTest {
    @Test
    void aSlowStartIsForgotten() {
        var pace = new Pace();
        assertThat(pace.remaining(500, 0, 10)).isEmpty();
        assertThat(pace.remaining(1000, 1, 9)).contains(Duration.ofNanos(9000));
        assertThat(pace.remaining(1030, 4, 6)).contains(Duration.ofNanos(60));
    }
}
