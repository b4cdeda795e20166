package dev.whirl.op;

import java.nio.file.Path;
import java.util.Optional;

/**
 * A parameter value that pipeline text names by its file. The class has a {@code public static} method {@code load(Path)},
 * which may throw {@link java.io.IOException}.
 */
public interface FileBacked {
    /** The file that it was loaded from; empty if it was made in memory, and so has no text. */
    Optional<Path> path();
}
