package plyground.ui.grade.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import plyground.api.BadInputException;
import plyground.engine.files.AtomicFiles;
import plyground.engine.files.FileProblems;
import plyground.engine.files.Places;
import plyground.engine.grade.Gradebook;
import plyground.engine.grade.GradebookFiles;
import plyground.engine.grade.Gradescope;
import plyground.engine.grade.Mark;
import plyground.engine.plugins.Variant;

/** The folder that grading writes to. The same marks always give the same bytes. */
public record MarksFolder(Path path) {
    static final String TEACHER = "teacher";

    /** The report to give to a student. */
    public Path report(Mark mark) {
        return fileOf("reports", mark.file() + ".html");
    }

    /** The report that shows the hidden tests too. */
    public Path teachersReport(Mark mark) {
        return fileOf(TEACHER, mark.file() + ".html");
    }

    public Path summary() {
        return path.resolve("summary.html");
    }

    private Path results(Mark mark) {
        return fileOf("gradescope", mark.file()).resolve("results.json");
    }

    /** The name may come from a marks.json, which anyone can edit. */
    private Path fileOf(String folder, String name) {
        if (!name.matches("[^./\\\\:]+(\\.html)?")) {
            throw new BadInputException("\"" + name + "\" is not the name of a student's file. Grade again.");
        }
        return path.resolve(folder).resolve(name);
    }

    private List<Path> filesOf(Mark mark) {
        return List.of(report(mark), teachersReport(mark), results(mark));
    }

    /** Makes sure, before the long work, that it can be written and would spoil none of the {@code inputs}. */
    public void prepare(List<Path> inputs) {
        for (Path input : inputs) {
            if (Places.real(path).startsWith(Places.real(input))) {
                throw new BadInputException("The marks cannot go into " + input + ". Choose a folder outside it.");
            }
        }
        if (Files.exists(path.resolve(GradebookFiles.GRADES)) && !GradebookFiles.isIn(path)) {
            throw new BadInputException(path + " holds a grades.csv from elsewhere. Choose another folder.");
        }
        try {
            Files.createDirectories(path);
            Files.delete(Files.createTempFile(path, ".", AtomicFiles.DRAFT_SUFFIX));
        } catch (IOException failure) {
            throw FileProblems.cannotWrite(path, failure);
        }
    }

    public void write(Gradebook book, Variant variant) {
        dropLeavers(book);

        book.marks().forEach(mark -> {
            StudentReport report = new StudentReport(book, mark, variant);
            AtomicFiles.writeString(report(mark), report.forStudent());
            AtomicFiles.writeString(teachersReport(mark), report.forTeacher());
            AtomicFiles.writeString(results(mark), Gradescope.results(book, mark));
        });
        writeClassFiles(book);
    }

    /** Joins the folders that shards wrote into what grading the whole class writes. */
    public Gradebook merge(List<Path> folders) {
        List<Gradebook> shards = folders.stream().map(GradebookFiles::read).toList();
        Gradebook whole = GradebookFiles.merge(folders, shards);
        prepare(folders);
        dropLeavers(whole);
        for (int shard = 0; shard < shards.size(); shard++) {
            MarksFolder from = new MarksFolder(folders.get(shard));
            shards.get(shard).marks().forEach(mark -> from.filesOf(mark).forEach(file -> copy(from, file)));
        }
        writeClassFiles(whole);
        return whole;
    }

    private void copy(MarksFolder from, Path file) {
        try {
            AtomicFiles.write(path.resolve(from.path.relativize(file)), Files.readAllBytes(file));
        } catch (IOException failure) {
            throw FileProblems.cannotRead(file, failure);
        }
    }

    private void writeClassFiles(Gradebook book) {
        GradebookFiles.write(book, path);
        AtomicFiles.writeString(summary(), new ClassSummary(book).page());
    }

    /** Removes an earlier run's files for students who are not in this one, lest they be sent out. */
    private void dropLeavers(Gradebook book) {
        Set<String> staying =
                new HashSet<>(book.marks().stream().map(Mark::file).toList());
        try {
            for (Mark mark : earlierMarks()) {
                for (Path file : staying.contains(mark.file()) ? List.<Path>of() : filesOf(mark)) {
                    Files.deleteIfExists(file);
                }
            }
        } catch (IOException failure) {
            throw FileProblems.cannotWrite(path, failure);
        }
    }

    private List<Mark> earlierMarks() {
        try {
            return GradebookFiles.read(path).marks();
        } catch (BadInputException none) {
            return List.of();
        }
    }
}
