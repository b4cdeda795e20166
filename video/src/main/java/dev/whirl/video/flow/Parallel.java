package dev.whirl.video.flow;

import dev.whirl.engine.Workers;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Shares out work that reads or writes. */
public final class Parallel {
    /** How many pictures are decoded or encoded at once: one a core, within reason, since each is held in memory. */
    public static final int PICTURES = Math.min(8, Runtime.getRuntime().availableProcessors());

    /** One numbered piece of the work. */
    @FunctionalInterface
    public interface Piece {
        void run(int index) throws IOException;
    }

    private Parallel() {}

    /** Runs pieces 0 to {@code count - 1} on all cores; see {@link Workers#run}. */
    public static void run(int count, Piece piece) throws IOException {
        try {
            Workers.run(count, Runtime.getRuntime().availableProcessors(), index -> {
                try {
                    piece.run(index);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }
}
