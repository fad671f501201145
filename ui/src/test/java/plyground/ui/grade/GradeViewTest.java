package plyground.ui.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static plyground.ui.testing.OpenWindow.await;
import static plyground.ui.testing.OpenWindow.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import plyground.ui.testing.OpenWindow;
import plyground.ui.testing.WindowTest;

@WindowTest
class GradeViewTest {
    @TempDir
    Path temp;

    @Test
    void aTeacherGradesAFolderAndAStudentRunsTheVisibleTests() throws IOException {
        Path assignment = Files.writeString(temp.resolve("assignment.toml"), GradingTest.SMALL);
        Path students = Files.createDirectories(temp.resolve("class"));
        Path ann = Files.writeString(students.resolve("ann.java"), MixedClass.RIGHT);
        Files.writeString(students.resolve("bob.pdf"), "");
        try (OpenWindow window = new OpenWindow(temp.resolve("home"))) {
            window.menu("grade.open");
            window.frame().fileChooser().selectFile(assignment.toFile()).approve();
            window.frame().button("grade.run").requireDisabled();
            window.menu("grade.submissions");
            window.frame().fileChooser().selectFile(students.toFile()).approve();
            await("the class to be chosen", window.frame().button("grade.run").target()::isEnabled);

            window.menu("grade.run");
            JTextArea state = window.frame().textBox("grade.state").targetCastedTo(JTextArea.class);
            await("the grading to end", () -> state.getText().startsWith("Done"));
            window.frame().table("grade.table").requireContents(new String[][] {{"ann", "5", "5"}, {"bob", "0", "0"}});
            window.frame().button("grade.report").requireEnabled();
            assertThat(temp.resolve("marks/reports/ann.html")).exists();

            run(() -> {
                window.workbench().preferences().put(VisibleTests.ASSIGNMENT, assignment.toString());
                new VisibleTests(window.workbench(), ann).start();
            });
            DialogFixture tests = window.frame().dialog("tests");
            JLabel total = tests.label("tests.total").target();
            await("the tests to end", () -> total.getText().equals("Small · 5 of 10"));
            tests.button("tests.report").requireEnabled();
        }
    }
}
