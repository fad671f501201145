package plyground.engine.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CrewTest {
    private final Queue<Integer> done = new ConcurrentLinkedQueue<>();

    @Test
    void everyJobIsDoneOnce() {
        Crew.start("test", 4, 500, () -> false, crew -> crew.takeJobs(done::add))
                .finish();
        assertThat(done)
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.range(0, 500).boxed().toList());
    }

    @Test
    void theFirstFailureStopsTheOthersAndIsThrown() {
        var failure = new StackOverflowError();
        Crew failing = Crew.start(
                "test",
                3,
                Integer.MAX_VALUE,
                () -> false,
                crew -> crew.takeJobs(job -> {
                    if (job == 10) {
                        throw failure;
                    }
                }));
        assertThatThrownBy(failing::finish).isSameAs(failure);
    }

    @Test
    void aCancelledCrewTakesNoJob() {
        Crew cancelled = Crew.start("test", 2, 5, () -> true, crew -> crew.takeJobs(done::add));
        assertThatThrownBy(cancelled::finish).isInstanceOf(CancellationException.class);
        assertThat(done).isEmpty();
    }
}
