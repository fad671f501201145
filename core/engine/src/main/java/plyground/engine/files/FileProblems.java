package plyground.engine.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import plyground.api.BadInputException;

/** Puts a failure of the disk into one sentence for the user. */
public final class FileProblems {
    private FileProblems() {}

    public static BadInputException cannotRead(Path file, IOException failure) {
        return new BadInputException("Cannot read " + file + ": " + cause(failure) + ".", failure);
    }

    public static BadInputException cannotWrite(Path file, IOException failure) {
        return new BadInputException("Cannot write " + file + ": " + cause(failure) + ".", failure);
    }

    private static String cause(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "you have no permission for it, or for its folder";
        }
        if (failure instanceof FileAlreadyExistsException blocked) {
            return blocked.getFile() + " is a file, not a folder";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return Objects.requireNonNullElse(reason, failure.toString());
    }
}
