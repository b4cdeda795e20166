package dev.whirl.io;

import java.io.IOException;

/** An open image file whose header has been read and found within the pixel limit. */
interface Decoder {
    /** The pixels in its first frame. */
    long pixels();

    default int count() {
        return 1;
    }

    /** How often an animation plays; 0 is for ever. */
    default int plays() {
        return 0;
    }

    /** Decodes a frame. Each call takes a higher index than the last. */
    Frame read(int index) throws IOException;
}
