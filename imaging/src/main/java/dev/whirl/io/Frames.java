package dev.whirl.io;

import dev.whirl.Picture;
import dev.whirl.ReadOptions;
import dev.whirl.WriteOptions;
import dev.whirl.engine.Workers;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.NoSuchElementException;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The frames of an animation, the pages of a TIFF, or one still picture, decoded one at a time. They can be gone through
 * once, by one thread.
 *
 * {@snippet :
 * try (Frames frames = Frames.open(in, ReadOptions.DEFAULT)) {
 *     frames.map(pipeline::apply).write(out, WriteOptions.DEFAULT);
 * }
 * }
 */
public final class Frames implements Closeable {
    private final @Nullable InputFile file;
    private final int count;
    private final Supply supply;
    private int done;

    private interface Supply {
        Frame get(int index) throws IOException;
    }

    private Frames(@Nullable InputFile file, int count, Supply supply) {
        this.file = file;
        this.count = count;
        this.supply = supply;
    }

    /** One still picture. */
    public static Frames of(Picture picture) {
        return new Frames(null, 1, index -> Frame.still(picture));
    }

    /** Reads a file's header, and none of its pixels yet. */
    public static Frames open(Path file, ReadOptions options) throws IOException {
        return open(new InputFile(file.toString(), Source.open(file), options), options);
    }

    /** As {@link #open(Path, ReadOptions)}; what is read of the stream is held in memory, and it is left open. */
    public static Frames open(InputStream in, ReadOptions options) throws IOException {
        return open(new InputFile("the input", Source.of(in), options), options);
    }

    private static Frames open(InputFile file, ReadOptions options) throws IOException {
        int first = options.frame().orElse(1) - 1;
        if (first >= file.count()) {
            file.close();
            throw new IllegalArgumentException(
                    file.name() + " has no frame " + (first + 1) + "; its last is " + file.count());
        }
        return new Frames(file, options.frame().isPresent() ? 1 : file.count(), index -> file.read(first + index));
    }

    /** Whether a file starts as a JPEG, PNG, TIFF, WebP, GIF, BMP, PSD, HEIC or AVIF does; false if it cannot be read. */
    public static boolean isPicture(Path file) {
        try (Source source = Source.open(file)) {
            return Signature.of(source).matches("JPEG|PNG|TIFF|WebP|GIF|BMP|PSD|HEIC|AVIF");
        } catch (IOException e) {
            return false;
        }
    }

    /** How many there are in all. */
    public int count() {
        return count;
    }

    /** How often an animation plays; 0 is for ever. */
    public int plays() {
        return file == null ? 0 : file.plays();
    }

    /** The pixels in the file's first frame, as its header gives them; 0 if there is no file. */
    public long pixels() {
        return file == null ? 0 : file.pixels();
    }

    /** The name of the file's format, such as JPEG; PNG if there is no file. */
    public String format() {
        return file == null ? "PNG" : file.format();
    }

    public boolean hasNext() {
        return done < count;
    }

    /** Decodes the next frame. The file is closed after its last, so that it can be replaced. */
    public Frame next() throws IOException {
        if (!hasNext()) {
            throw new NoSuchElementException("all " + count + " frames have been read");
        }
        Frame frame = supply.get(done++);
        if (!hasNext()) {
            close();
        }
        return frame;
    }

    /** The one picture; several are an error, since the others would be lost. */
    public Picture only() throws IOException {
        requireOne("");
        return next().picture();
    }

    void requireOne(String alternative) throws IOException {
        if (file != null && count > 1) {
            throw new IOException(file.name() + " has " + count + " frames; " + alternative
                    + "pick one with --frame or ReadOptions.withFrame");
        }
    }

    /** The frames that are left, each passed through a function when it is asked for. Use them in place of these. */
    public Frames map(UnaryOperator<Picture> function) {
        return new Frames(file, count - done, index -> {
            Frame frame = next();
            return new Frame(function.apply(frame.picture()), frame.delay());
        });
    }

    /**
     * Writes them, whole or not at all, in the format that the file's extension names.
     *
     * @throws IllegalArgumentException if Whirl does not write that format
     * @throws IOException if there are several and the format holds one, as all but GIF and TIFF do
     */
    public void write(Path target, WriteOptions options) throws IOException {
        write(target, FileFormat.of(target), options);
    }

    /** As {@link #write(Path, WriteOptions)}, whatever the extension. */
    public void write(Path target, FileFormat format, WriteOptions options) throws IOException {
        try (OutputFile output = OutputFile.create(target, options.replace())) {
            try (OutputStream out =
                    new Naming(Files.newOutputStream(output.path(), StandardOpenOption.WRITE), target)) {
                write(out, format, options);
            }
            output.commit();
        }
    }

    /** Writes them to a stream, which is flushed and left open. */
    public void write(OutputStream out, FileFormat format, WriteOptions options) throws IOException {
        BufferedOutputStream buffered = new BufferedOutputStream(out, 1 << 16);
        format.write(map(picture -> format.fit(picture, options)), buffered, options);
        buffered.flush();
    }

    @Override
    public void close() throws IOException {
        if (file != null) {
            file.close();
        }
    }

    /** Adds the file's name to a failure such as "No space left on device". */
    private static final class Naming extends FilterOutputStream {
        private final Path target;

        Naming(OutputStream out, Path target) {
            super(out);
            this.target = target;
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            Workers.checkInterrupt(Thread.currentThread());
            try {
                out.write(bytes, offset, length);
            } catch (IOException e) {
                throw new IOException("cannot write " + target + ": " + e.getMessage(), e);
            }
        }
    }
}
