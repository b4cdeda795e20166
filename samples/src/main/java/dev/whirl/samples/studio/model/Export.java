package dev.whirl.samples.studio.model;

import dev.whirl.Engine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** Writes one file, whole or not at all. An interrupt cancels it. {@link Exports} makes them. */
public interface Export {
    /** Hears how far an export is, on the export's own thread. */
    interface Listener {
        /** Says what is being done; {@code share} is from 0 to 1, or negative if unknown. */
        void at(String stage, double share);
    }

    /** Writes the file, and returns a line for each thing that it could not hold. */
    List<String> write(Path file, Supplier<Engine> engine, Listener listener) throws IOException;
}
