package dev.whirl.video;

import dev.whirl.Engine;
import dev.whirl.Pictures;
import dev.whirl.Pipeline;
import dev.whirl.ReadOptions;
import dev.whirl.io.Frames;
import dev.whirl.video.ffmpeg.MovieReader;
import dev.whirl.video.ffmpeg.MovieWriter;
import dev.whirl.video.flow.Container;
import dev.whirl.video.flow.Natives;
import dev.whirl.video.flow.Pump;
import dev.whirl.video.flow.Retimed;
import dev.whirl.video.flow.WholeFile;
import dev.whirl.video.sequence.Numbering;
import dev.whirl.video.sequence.SequenceReader;
import dev.whirl.video.sequence.SequenceWriter;
import dev.whirl.video.y4m.Y4mFile;
import dev.whirl.video.y4m.Y4mReader;
import dev.whirl.video.y4m.Y4mWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Opens, writes and filters clips: MP4, MOV, MKV, WebM, Y4M, and numbered pictures such as {@code frame%04d.png}.
 *
 * <p>Calls that run an engine stop with a {@link CancellationException} when their thread is interrupted. An output file
 * appears complete or not at all.
 */
public final class Clips {
    private static final Ratio PICTURE_RATE = Ratio.of(25);

    private Clips() {}

    private record Borrowed(FrameSource source) implements FrameSource {
        @Override
        public ClipInfo info() {
            return source.info();
        }

        @Override
        public @Nullable Frame next() throws IOException {
            return source.next();
        }
    }

    /** Whether a path is a clip by its first bytes or, where it cannot be read, by its name. Loads no native code. */
    public static boolean isClip(Path file) throws IOException {
        return (Files.isRegularFile(file) && Files.isReadable(file))
                ? Container.of(file).isPresent()
                : !Files.isDirectory(file)
                        && (isClipName(file) || Numbering.of(file).isPresent());
    }

    /** Whether a stream starts as a clip does. It must support mark and reset, and is left where it was. */
    public static boolean isClip(InputStream in) throws IOException {
        in.mark(Container.SIGNATURE_BYTES);
        byte[] start = in.readNBytes(Container.SIGNATURE_BYTES);
        in.reset();
        return Container.of(start).isPresent();
    }

    /** Whether a path has the extension of a clip. */
    public static boolean isClipName(Path file) {
        return Container.named(file).isPresent();
    }

    /** Opens a clip with the default options. */
    public static Clip open(Path file) throws IOException {
        return open(file, VideoOptions.DEFAULT);
    }

    /** Opens a local file, known by its content, or a numbered sequence. Frames come upright, at their own times. */
    public static Clip open(Path file, VideoOptions options) throws IOException {
        Optional<Numbering> sequence = Numbering.of(file);
        if (sequence.isPresent()) {
            return SequenceReader.open(sequence.get(), options.rate().orElse(PICTURE_RATE));
        }
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException(file + " is not a regular file; name a clip, or a sequence such as frame%04d.png");
        }
        Container container = Container.of(file)
                .orElseThrow(
                        () -> new IOException(file + " is not an MP4, MOV, MKV, WebM or Y4M clip; convert it to one"));
        if (container == Container.Y4M) {
            return Y4mFile.open(file, options.matrix());
        }
        Natives.load();
        return MovieReader.open(file, options.matrix());
    }

    /** Opens a clip or, if the file is a picture, a clip of that one frame. */
    public static Clip openOrStill(Path file, VideoOptions options) throws IOException {
        if (isClip(file) || isClipName(file) || Files.isDirectory(file)) {
            return open(file, options);
        }
        try (Frames pictures = Frames.open(file, ReadOptions.DEFAULT)) {
            if (pictures.count() > 1) {
                throw new IOException(file + " has " + pictures.count()
                        + " frames but is not a clip; pipe it in as Y4M, or save one frame as a still");
            }
            return FrameSource.repeating(
                    Pictures.toSrgb(pictures.only()), options.rate().orElse(PICTURE_RATE), 1);
        }
    }

    /** Reads Y4M from a stream, which closing the source closes. */
    public static FrameSource readY4m(InputStream in, VideoOptions options) throws IOException {
        return new Y4mReader(Channels.newChannel(in), "the input", options.matrix());
    }

    /**
     * Starts a file of the kind that its extension names, or a numbered sequence.
     *
     * @param info the frames to come and their sound; for a filtered clip, {@code source.info().after(pipeline)}
     * @throws IllegalArgumentException if the name, the codec or its options do not suit these frames
     */
    public static FrameSink create(Path file, ClipInfo info, VideoOptions options) throws IOException {
        Container container = Container.named(file).orElse(null);
        if (container == null) {
            Numbering names = Numbering.of(file)
                    .orElseThrow(() -> new IllegalArgumentException("cannot write a clip as " + file
                            + "; use .mp4, .mov, .mkv, .webm or .y4m, or numbered pictures such as frame%04d.png"));
            return new SequenceWriter(names, info, options.replace());
        }
        return new WholeFile(file, options.replace(), temporary -> {
            if (container == Container.Y4M) {
                return new Y4mWriter(
                        FileChannel.open(temporary, StandardOpenOption.WRITE), file.toString(), info, options.matrix());
            }
            Natives.load();
            return MovieWriter.open(temporary, file.toString(), container, info, options);
        });
    }

    /** Writes Y4M to a stream, which finishing or closing the sink closes. Y4M has no times: see {@link #steady}. */
    public static FrameSink writeY4m(OutputStream out, ClipInfo info, VideoOptions options) {
        return new Y4mWriter(Channels.newChannel(out), "the output", info, options.matrix());
    }

    /** A source brought to a steady rate by dropping and repeating frames. Close it, and then the original. */
    public static FrameSource steady(FrameSource source, Ratio rate) {
        return new Retimed(source, rate);
    }

    /** A source as a file needs it: {@link #steady} for Y4M or when the options set a rate, and otherwise as it is. Closing it leaves the original open. */
    public static FrameSource timedFor(Path file, FrameSource source, VideoOptions options) {
        boolean steady = options.rate().isPresent() || Container.named(file).equals(Optional.of(Container.Y4M));
        return steady ? steady(source, options.rate().orElse(source.info().rate())) : new Borrowed(source);
    }

    /** Runs a pipeline over a file into another, keeping its sound, subtitles, times and tags. */
    public static Summary filter(
            Path in, Path out, Pipeline pipeline, Engine engine, VideoOptions options, ProgressListener listener)
            throws IOException {
        try (Clip clip = open(in, options)) {
            return filter(clip, out, pipeline, engine, options, listener);
        }
    }

    /** Runs a pipeline over the rest of a source into a file. The source stays the caller's to close. */
    public static Summary filter(
            FrameSource in, Path out, Pipeline pipeline, Engine engine, VideoOptions options, ProgressListener listener)
            throws IOException {
        try (FrameSource source = timedFor(out, in, options);
                FrameSink sink = create(out, source.info().after(pipeline), options)) {
            return stream(source, pipeline, engine, sink, listener);
        }
    }

    /**
     * Runs a pipeline over the rest of a source into a sink, and finishes the sink. Reading, computing and writing overlap,
     * on pooled frames; the sink and the listener are called on this thread, in order. Nothing is closed.
     */
    public static Summary stream(
            FrameSource source, Pipeline pipeline, Engine engine, FrameSink sink, ProgressListener listener)
            throws IOException {
        return Pump.run(source, pipeline, engine, sink, listener);
    }
}
