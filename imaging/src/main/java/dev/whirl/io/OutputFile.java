package dev.whirl.io;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.CopyOption;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * A file that appears whole or not at all: write to {@link #path}, then {@link #commit}. Closing without that discards it.
 *
 * <p>A replaced file keeps its permissions, and a link to it stays a link. A pipe or a device is written directly.
 */
public final class OutputFile implements AutoCloseable {
    private static final Set<Path> UNFINISHED = new HashSet<>();

    private static boolean exiting;

    private final Path target;
    private final Path temporary;
    private final boolean replace;

    private OutputFile(Path target, Path temporary, boolean replace) {
        this.target = target;
        this.temporary = temporary;
        this.replace = replace;
    }

    /**
     * Starts a file.
     *
     * @throws FileAlreadyExistsException if the target exists and {@code replace} is false
     */
    public static OutputFile create(Path target, boolean replace) throws IOException {
        if (Files.isDirectory(target)) {
            throw new FileSystemException(target.toString(), null, "is a folder; name a file in it");
        }
        if (!replace && Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
            throw new FileAlreadyExistsException(target.toString());
        }
        boolean exists = Files.exists(target);
        if (exists && !Files.isRegularFile(target)) {
            return new OutputFile(target, target, true);
        }
        Path real = exists ? target.toRealPath() : target;
        String name = ".whirl-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp";
        Path temporary = real.resolveSibling(name);
        try {
            begin(temporary, exists && permissions(real) != null);
        } catch (NoSuchFileException e) {
            throw new NoSuchFileException(target.toString(), null, "its folder does not exist; create it first");
        } catch (AccessDeniedException e) {
            throw new AccessDeniedException(target.toString(), null, "no permission to write in its folder");
        } catch (FileSystemException e) {
            throw new FileSystemException(target.toString(), null, e.getReason());
        }
        return new OutputFile(real, temporary, replace);
    }

    private static synchronized void begin(Path temporary, boolean secret) throws IOException {
        if (exiting) {
            throw new InterruptedIOException("the program is exiting");
        }
        if (secret) {
            Files.createFile(
                    temporary, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        } else {
            Files.createFile(temporary);
        }
        UNFINISHED.add(temporary);
    }

    private static synchronized void end(Path temporary) throws IOException {
        if (UNFINISHED.remove(temporary)) {
            Files.deleteIfExists(temporary);
        }
    }

    /** Discards every unfinished file and lets no other start: for a program's shutdown hook. */
    public static synchronized void discardAll() throws IOException {
        exiting = true;
        for (Path temporary : Set.copyOf(UNFINISHED)) {
            end(temporary);
        }
    }

    private static @Nullable PosixFileAttributeView permissions(Path file) {
        return Files.getFileAttributeView(file, PosixFileAttributeView.class);
    }

    /** Where to write. Its name says nothing about the format. */
    public Path path() {
        return temporary;
    }

    /**
     * Puts the finished file in place.
     *
     * @throws FileAlreadyExistsException if the target has appeared meanwhile and must not be replaced
     */
    public void commit() throws IOException {
        if (temporary.equals(target)) {
            return;
        }
        if (!replace || !Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
            Files.move(
                    temporary, target, replace ? new CopyOption[] {StandardCopyOption.ATOMIC_MOVE} : new CopyOption[0]);
            return;
        }
        // The old file may be the only copy, so the new one must be on the disk before that one goes.
        try (FileChannel channel = FileChannel.open(temporary, StandardOpenOption.WRITE)) {
            channel.force(false);
        }
        PosixFileAttributeView old = permissions(target);
        if (old != null && Files.exists(target)) {
            Files.setPosixFilePermissions(temporary, old.readAttributes().permissions());
        }
        Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        end(temporary);
    }
}
