package dev.whirl.video;

import dev.whirl.Picture;
import java.io.IOException;
import java.time.Duration;

/** A source that can jump to any time. */
public interface Clip extends FrameSource {
    /** Makes the frame that shows at a time the next one: the first before the start, and the last after the end. */
    void seek(Duration time) throws IOException;

    /** A copy of the frame that shows at a time. Reading goes on from the frame after it. */
    default Picture frameAt(Duration time) throws IOException {
        seek(time);
        try (Frame frame = next()) {
            if (frame == null) {
                throw new IOException("the clip has no frames");
            }
            return frame.picture().copy();
        }
    }
}
