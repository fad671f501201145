package plyground.engine.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import plyground.api.BadInputException;
import plyground.engine.plugins.OutsideGame;

@Timeout(60)
class InquirerTest {
    /** Only its type matters: the questions never touch it. */
    private static final OutsideGame OUTSIDE = (OutsideGame) Proxy.newProxyInstance(
            OutsideGame.class.getClassLoader(), new Class<?>[] {OutsideGame.class}, (_, _, _) -> null);

    private final BlockingQueue<Runnable> home = new LinkedBlockingQueue<>();
    private final Inquirer inquirer = new Inquirer(home::add);
    private final CompletableFuture<String> slow = new CompletableFuture<>();
    private final List<String> heard = new ArrayList<>();

    @BeforeEach
    void askSomethingSlow() {
        inquirer.turnTo(OUTSIDE);
        inquirer.allAnswered().listen(_ -> heard.add("that is all"));
        inquirer.ask(slow::join, heard::add);
    }

    @Test
    void answersComeInOrderAndAQuestionThatIsOvertakenIsNeverPut() throws InterruptedException {
        inquirer.askAbout("board", () -> "old board", heard::add);
        inquirer.ask(() -> "frames", heard::add);
        inquirer.askAbout("board", () -> "new board", heard::add);
        assertThat(heard).isEmpty();

        slow.complete("move");
        hearAll();

        assertThat(heard).containsExactly("move", "frames", "new board", "that is all");
    }

    @Test
    void anotherGameHearsNothingOfTheLast() throws InterruptedException {
        inquirer.turnTo(OUTSIDE);
        assertThat(inquirer.isWaiting()).isFalse();
        inquirer.ask(() -> "its own", heard::add);

        slow.complete("stale");
        hearAll();

        assertThat(heard).containsExactly("its own", "that is all");
    }

    @Test
    void aFaultIsThrownAtHomeAndLeavesNobodyWaiting() {
        inquirer.<String>ask(
                () -> {
                    throw new BadInputException("No such move.");
                },
                heard::add);
        slow.complete("move");

        assertThatThrownBy(this::hearAll).hasMessage("No such move.");
        assertThat(heard).containsExactly("move", "that is all");
    }

    private void hearAll() throws InterruptedException {
        while (inquirer.isWaiting()) {
            home.take().run();
        }
    }
}
