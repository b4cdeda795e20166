package dev.whirl.video;

import dev.whirl.Format;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;

/** Takes frames in order of time. A file appears only on {@link #finish}: closing a sink without that discards it. */
@FunctionalInterface
public interface FrameSink extends Closeable {
    /** Takes the next frame. It stays the caller's to close, so a sink that keeps it calls {@link Frame#share}. */
    void write(Frame frame) throws IOException;

    /** The format that this sink stores in place of one on offer. {@link Clips#stream} converts to it within its graph. */
    default Format formatFor(Format offered) {
        return offered;
    }

    /** A line for each thing in the {@link Soundtrack} that this sink cannot hold. */
    default List<String> omissions() {
        return List.of();
    }

    /** Completes the output after the last frame. */
    default void finish() throws IOException {}

    @Override
    default void close() throws IOException {}
}
