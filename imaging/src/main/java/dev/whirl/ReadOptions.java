package dev.whirl;

import java.util.OptionalInt;

/**
 * How to read an image file.
 *
 * @param maxPixels a file whose header claims more pixels than this in one frame is refused before it is decoded
 * @param frame the one frame or page to read, counting from 1
 */
public record ReadOptions(long maxPixels, OptionalInt frame) {
    /** Up to 250 megapixels, and no frame picked. */
    public static final ReadOptions DEFAULT = new ReadOptions(250_000_000, OptionalInt.empty());

    public ReadOptions {
        if (maxPixels < 1) {
            throw new IllegalArgumentException("the pixel limit must be above 0");
        }
        if (frame.orElse(1) < 1) {
            throw new IllegalArgumentException("frames count from 1, so there is no frame " + frame.getAsInt());
        }
    }

    public ReadOptions withMaxPixels(long pixels) {
        return new ReadOptions(pixels, frame);
    }

    public ReadOptions withFrame(int number) {
        return new ReadOptions(maxPixels, OptionalInt.of(number));
    }
}
