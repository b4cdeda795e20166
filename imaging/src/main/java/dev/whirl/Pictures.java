package dev.whirl;

import dev.whirl.awt.Profiles;
import dev.whirl.io.FileFormat;
import dev.whirl.io.Frames;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;

/**
 * Reads and writes image files of one picture; {@link Frames} does animations and pages.
 *
 * <p>A file is known by its content. Its picture comes upright, at its own depth, and with its profile. A damaged file, one
 * above the pixel limit and one of several frames with none picked are each an {@link IOException}. A written file appears
 * whole or not at all. Streams are left open.
 */
public final class Pictures {
    private Pictures() {}

    /** Reads a picture. */
    public static Picture read(Path file) throws IOException {
        return read(file, ReadOptions.DEFAULT);
    }

    public static Picture read(Path file, ReadOptions options) throws IOException {
        try (Frames frames = Frames.open(file, options)) {
            return frames.only();
        }
    }

    public static Picture read(InputStream in) throws IOException {
        return read(in, ReadOptions.DEFAULT);
    }

    public static Picture read(InputStream in, ReadOptions options) throws IOException {
        try (Frames frames = Frames.open(in, options)) {
            return frames.only();
        }
    }

    /** A picture with the same look and no profile; itself if it has none. Colour floats become 16 bits. */
    public static Picture toSrgb(Picture picture) {
        return Profiles.toSrgb(picture);
    }

    /** Writes a picture in the format that the file's extension names, replacing any file of that name. */
    public static void write(Picture picture, Path file) throws IOException {
        write(picture, file, WriteOptions.DEFAULT);
    }

    public static void write(Picture picture, Path file, WriteOptions options) throws IOException {
        Frames.of(picture).write(file, options);
    }

    /** Writes a picture in a format named as its extension is, such as {@code png} or {@code jpg}. */
    public static void write(Picture picture, OutputStream out, String format) throws IOException {
        write(picture, out, format, WriteOptions.DEFAULT);
    }

    public static void write(Picture picture, OutputStream out, String format, WriteOptions options)
            throws IOException {
        Frames.of(picture).write(out, FileFormat.named(format), options);
    }
}
