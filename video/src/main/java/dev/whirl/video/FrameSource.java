package dev.whirl.video;

import dev.whirl.Picture;
import dev.whirl.video.sequence.Stills;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Frames in order of time, for one thread at a time. */
public interface FrameSource extends Closeable {
    ClipInfo info();

    /**
     * The next frame, which the caller closes, or null after the last. Any number may be open at once.
     *
     * @throws IOException if the clip is damaged or cut short
     */
    @Nullable
    Frame next() throws IOException;

    @Override
    default void close() throws IOException {}

    /** A source that shows one picture for a number of frames, without copying it. */
    static Clip repeating(Picture picture, Ratio rate, long frames) {
        return new Stills(ClipInfo.of(picture.width(), picture.height(), picture.format(), rate), frames, _ -> picture);
    }
}
