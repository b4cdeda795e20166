package dev.whirl.io;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** A file that appears whole or not at all: write to {@link #path}, then {@link #commit}. Closing without that discards it. */
public final class OutputFile implements AutoCloseable {
    private final Path target;
    private final Path temporary;

    private OutputFile(Path target, Path temporary) {
        this.target = target;
        this.temporary = temporary;
    }

    /**
     * Starts a file.
     *
     * @throws FileAlreadyExistsException if the target exists and {@code replace} is false
     */
    public static OutputFile create(Path target, boolean replace) throws IOException {
        if (!replace && Files.exists(target)) {
            throw new FileAlreadyExistsException(target.toString());
        }
        return new OutputFile(target, Files.createFile(target.resolveSibling(".whirl-" + UUID.randomUUID())));
    }

    /** Where to write. Its name says nothing about the format. */
    public Path path() {
        return temporary;
    }

    /** Puts the finished file in place. */
    public void commit() throws IOException {
        Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(temporary);
    }
}
