package plyground.engine.grade.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import plyground.api.BadInputException;

class RosterTest {
    @TempDir
    Path temp;

    @Test
    void canvasFilesAreGroupedByUserAndNamesakesStayApart() throws IOException {
        Path zip = classZip(
                "leeann_1001_50001_My-1.java",
                "leeann_1001_50002_essay.pdf",
                "leeann_LATE_1002_50003_My.java",
                "raopriya_1003_text.html");
        try (Roster roster = Roster.ofClass(zip)) {
            assertThat(students(roster)).containsExactly("leeann (1001)", "leeann (1002)", "raopriya (1003)");
            assertThat(roster.submissions().getFirst().sources()).hasSize(2);
            assertThat(unpacked(roster.submissions().getFirst())).containsExactly("java/My-1.java");
        }
    }

    @Test
    void namesThatOnlyLookLikeCanvasAreNotMerged() throws IOException {
        assertThat(studentsIn("lab_2026_101_ann.java", "lab_2026_102_bob.java"))
                .containsExactly("lab_2026_101_ann", "lab_2026_102_bob");
    }

    @Test
    void moodleFoldersAndFilesAreGroupedByParticipant() throws IOException {
        assertThat(studentsIn(
                        "José Núñez_71_assignsubmission_file_/My.java",
                        "José Núñez_71_assignsubmission_onlinetext_/onlinetext.html",
                        "Ann Lee_72_assignsubmission_file/My.java",
                        "Ann Lee_73_assignsubmission_file_My.java"))
                .containsExactly("Ann Lee (72)", "Ann Lee (73)", "José Núñez (71)");
    }

    @Test
    void gradescopeFoldersTakeTheNamesInTheMetadata() throws IOException {
        String metadata = """
                ---
                submission_1:
                  :submitters:
                  - :name: Zoë Müller
                    :sid: '042'
                  - :name: Ann Lee
                    :sid:
                  :created_at: 2026-09-01 10:00:00.000000000 Z
                """;
        Path zip = write(
                "export.zip",
                zip(Map.of(
                        "assignment_7_export/submission_metadata.yml", metadata.getBytes(UTF_8),
                        "assignment_7_export/submission_1/My.java", plugin("1"),
                        "assignment_7_export/submission_2/My.java", plugin("2"))));
        try (Roster roster = Roster.ofClass(zip)) {
            assertThat(students(roster)).containsExactly("submission_2", "Zoë Müller (042) & Ann Lee");
            assertThat(roster.leftOut()).isEmpty();
        }
    }

    @Test
    void wrappersAndLitterAreSeenThroughButNobodyIsDropped() throws IOException {
        Path zip = classZip(
                "hw1/all/ann/My.java",
                "hw1/all/Ann.java",
                "hw1/all/bob.pdf",
                "hw1/all/cat/",
                "hw1/all/README.txt",
                "hw1/all/.DS_Store",
                "__MACOSX/hw1/._all");
        try (Roster roster = Roster.ofClass(zip)) {
            assertThat(students(roster)).containsExactly("Ann [Ann.java]", "ann [ann]", "bob", "cat");
            assertThat(roster.leftOut()).containsExactly("README.txt");
        }
    }

    @Test
    void aClassOfOneAndAProjectAreOneStudentEach() throws IOException {
        assertThat(studentsIn("ann/hw/My.java", "ann/report.pdf")).containsExactly("ann");
        assertThat(studentsIn("pom.xml", "src/main/java/My.java", "target/my.jar"))
                .containsExactly("class");
    }

    @Test
    void aWrapperAroundOneSubmissionIsNoStudent() throws IOException {
        assertThat(studentsIn("submissions/ann/My.java")).containsExactly("ann");
        assertThat(studentsIn("Lab 2 export/all/ann.zip")).containsExactly("ann");
        assertThat(studentsIn("hw1/ann.java")).containsExactly("ann");
        assertThat(studentsIn("hw1/ann/My.java", "hw1/bob.pdf")).containsExactly("ann", "bob");
        assertThat(studentsOf("cs101.zip", "cs101/ann/My.java", plugin("1"))).containsExactly("ann");
    }

    @Test
    void oneStudentsOwnFoldersAreNoStudents() throws IOException {
        assertThat(studentsIn("ann/hw1/final/My.java")).containsExactly("ann");
        assertThat(studentsIn("hw1/src/My.java")).containsExactly("hw1");
        assertThat(studentsOf("ann.zip", "ann/hw1/My.java", plugin("1"))).containsExactly("ann");
        assertThat(studentsOf("ann.zip", "ann/My.java", plugin("1"))).containsExactly("ann");
        assertThat(studentsOf("ann.zip", "ann/ai/My.java", "package ai;".getBytes(UTF_8)))
                .containsExactly("ann");
    }

    private List<String> studentsOf(String zipName, String path, byte[] content) throws IOException {
        try (Roster roster = Roster.ofClass(write(zipName, zip(Map.of(path, content))))) {
            return students(roster);
        }
    }

    @Test
    void aZipFromWindowsKeepsItsAccents() throws IOException {
        byte[] zip = zip(Map.of("José\\My.java", plugin("1"), "Zoë\\My.java", plugin("2")), Charset.forName("IBM437"));
        try (Roster roster = Roster.ofClass(write("class.zip", zip))) {
            assertThat(students(roster)).containsExactly("José", "Zoë");
        }
    }

    @Test
    void namesThatWindowsCannotHoldAreChanged() throws IOException {
        Submission awkward = one(Map.of(
                "My.java",
                plugin("1"),
                "notes /a.txt",
                new byte[1],
                "Aux.txt",
                new byte[1],
                "console.txt",
                new byte[1]));

        assertThat(unpacked(awkward))
                .containsExactly(
                        "java/My.java", "resources/_Aux.txt", "resources/console.txt", "resources/notes_/a.txt");
    }

    @Test
    void aNestedProjectGivesItsMainSourcesAndResources() throws IOException {
        byte[] inner = zip(Map.of(
                "p/src/main/java/a/My.java", plugin("1"),
                "p/src/main/resources/a/w.txt", new byte[1],
                "p/src/test/java/a/MyTest.java", "class MyTest {}".getBytes(UTF_8),
                "p/lib/Move.java", "package plyground.api;".getBytes(UTF_8),
                "p/target/p.jar", new byte[1]));
        assertThat(unpacked(one(Map.of("final/p.zip", inner)))).containsExactly("java/My.java", "resources/a/w.txt");
    }

    @Test
    void anOldCopyBelowIsPassedOverButCopiesSideBySideAreRefused() throws IOException {
        Unpacked kept = one(Map.of("My.java", plugin("new"), "old/My.java", plugin("old")))
                .unpackInto(Files.createTempDirectory(temp, ""));
        assertThat(kept.plugins().getFirst().resolve("src/main/java/My.java"))
                .content()
                .endsWith("new");
        assertThat(kept.notes()).singleElement().asString().contains("old/My.java");
        assertRefused(Map.of("ann/My.java", plugin("1"), "bob/src/My.java", plugin("2")), "different versions of My");
        byte[] packaged = ("package b;\n" + new String(plugin("2"), UTF_8)).getBytes(UTF_8);
        assertRefused(Map.of("ann/My.java", plugin("1"), "bob/My.java", packaged), "different versions of My");
    }

    @Test
    void archivesCannotEscapeOrUnpackWithoutLimit() throws IOException {
        assertRefused(Map.of("a/../../Evil.java", plugin("1")), "outside its own folder");
        assertRefused(Map.of("..\\Evil.java", plugin("1")), "outside its own folder");
        assertRefused(Map.of("Big.java", new byte[9 << 20]), "more than 8 MB");
        byte[] nested = zip(Map.of("My.java", plugin("1")));
        for (int depth = 0; depth < Unpacker.MAX_NESTING; depth++) {
            nested = zip(Map.of("in.zip", nested));
        }
        assertRefused(Map.of("in.zip", nested), "zips within zips");
        assertRefused(Map.of("in.zip", new byte[100]), "in.zip is damaged");
        assertRefused(Map.of("essay.pdf", new byte[1]), "no .java file");
        assertThat(unpacked(one(Map.of("/etc/My.java", plugin("1"))))).containsExactly("java/My.java");
    }

    private void assertRefused(Map<String, byte[]> files, String reason) throws IOException {
        Submission submission = one(files);
        assertThatThrownBy(() -> unpacked(submission))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
    }

    private Submission one(Map<String, byte[]> files) throws IOException {
        try (Roster roster = Roster.ofOne(write("ann.zip", zip(files)))) {
            return roster.submissions().getFirst();
        }
    }

    private List<String> unpacked(Submission submission) throws IOException {
        Path main = submission
                .unpackInto(Files.createTempDirectory(temp, ""))
                .plugins()
                .getFirst()
                .resolve("src/main");
        try (Stream<Path> files = Files.walk(main)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> main.relativize(file).toString().replace('\\', '/'))
                    .sorted()
                    .toList();
        }
    }

    private List<String> studentsIn(String... paths) throws IOException {
        try (Roster roster = Roster.ofClass(classZip(paths))) {
            return students(roster);
        }
    }

    private static List<String> students(Roster roster) {
        return roster.submissions().stream().map(Submission::student).toList();
    }

    private Path classZip(String... paths) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        for (String path : paths) {
            files.put(path, path.endsWith("/") ? new byte[0] : plugin(path));
        }
        return write("class.zip", zip(files));
    }

    private static byte[] plugin(String comment) {
        return ("public class My implements Strategy<State> {} // " + comment).getBytes(UTF_8);
    }

    private Path write(String name, byte[] bytes) throws IOException {
        return Files.write(Files.createTempDirectory(temp, "").resolve(name), bytes);
    }

    private static byte[] zip(Map<String, byte[]> files) throws IOException {
        return zip(files, UTF_8);
    }

    private static byte[] zip(Map<String, byte[]> files, Charset names) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes, names)) {
            for (var file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }
}
