package dev.whirl.video;

import java.util.OptionalLong;

/** Hears of each frame written, on the thread that started the work. */
@FunctionalInterface
public interface ProgressListener {
    ProgressListener NONE = (_, _) -> {};

    /**
     * Reports progress.
     *
     * @param expected the frames in all, which may be an estimate; unknown in a pipe
     */
    void written(long frames, OptionalLong expected);
}
