package dev.whirl;

/**
 * How to write an image file.
 *
 * @param quality from 1 to 100, for JPEG and WebP
 * @param background the opaque colour that alpha is flattened on where the format has none
 * @param keepGps whether the GPS position in a picture's metadata is written
 * @param replace whether an existing file is replaced, or is an error
 */
public record WriteOptions(int quality, Rgba background, boolean keepGps, boolean replace) {
    /** Quality 90, on white, without the GPS position, replacing any file of the same name. */
    public static final WriteOptions DEFAULT = new WriteOptions(90, Rgba.WHITE, false, true);

    public WriteOptions {
        if (quality < 1 || quality > 100) {
            throw new IllegalArgumentException("quality must be from 1 to 100, not " + quality);
        }
        if (background.alpha() != 255) {
            throw new IllegalArgumentException("the background must be opaque, not " + background);
        }
    }

    public WriteOptions withQuality(int other) {
        return new WriteOptions(other, background, keepGps, replace);
    }

    public WriteOptions withBackground(Rgba other) {
        return new WriteOptions(quality, other, keepGps, replace);
    }

    public WriteOptions withKeepGps(boolean other) {
        return new WriteOptions(quality, background, other, replace);
    }

    public WriteOptions withReplace(boolean other) {
        return new WriteOptions(quality, background, keepGps, other);
    }
}
