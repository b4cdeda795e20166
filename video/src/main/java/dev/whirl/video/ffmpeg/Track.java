package dev.whirl.video.ffmpeg;

import java.io.IOException;

/** Something written beside the frames, a little at a time, so that the muxer never has much to hold. */
interface Track extends AutoCloseable {
    /** Writes whatever starts before a time in nanoseconds; {@link Long#MAX_VALUE} writes all that is left. */
    void writeUpTo(long nanos) throws IOException;

    @Override
    void close();
}
