package dev.whirl.video;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.whirl.Engines;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Pipeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Makes and reads the clips of the tests. */
public final class TestClips {
    public static final Format YUV = Format.of(Layout.YUV420);
    public static final VideoOptions REPLACE = VideoOptions.DEFAULT.withReplace(true);
    public static final VideoOptions LOSSLESS = REPLACE.withCodec("ffv1");

    /** A frame's pixels and time, kept after its source has closed. */
    public record Shot(Picture picture, Duration time) {}

    private TestClips() {}

    public static Picture flat(int width, int height, Format format, double... samples) {
        Picture picture = Picture.allocate(width, height, format);
        for (int i = 0; i < width * height * samples.length; i++) {
            int pixel = i / samples.length;
            picture.setSample(pixel % width, pixel / width, i % samples.length, samples[i % samples.length]);
        }
        return picture;
    }

    public static Picture noise(int width, int height, Format format, long seed) {
        Random random = new Random(seed);
        Picture picture = Picture.allocate(width, height, format);
        for (int i = 0; i < width * height; i++) {
            for (int c = 0; c < format.layout().channels(); c++) {
                picture.setSample(
                        i % width,
                        i / width,
                        c,
                        random.nextDouble() * format.depth().white());
            }
        }
        return picture;
    }

    /** A frame whose luma, 16 + 4·index, survives any codec. */
    public static Picture numbered(int index) {
        return flat(64, 48, YUV, 16 + 4 * index, 128, 128);
    }

    /** The inverse of {@link #numbered}. */
    public static int numberOf(Picture picture) {
        return (int) Math.round((picture.sample(10, 10, 0) - 16) / 4);
    }

    /** Writes {@link #numbered} frames at 25 a second. */
    public static Path counting(Path file, int frames, VideoOptions options) throws IOException {
        return write(file, ClipInfo.of(64, 48, YUV, Ratio.of(25)), options, frames, TestClips::numbered);
    }

    /** Writes one picture a number of times, at 25 a second. */
    public static Path repeated(Path file, Picture picture, int frames, VideoOptions options) throws IOException {
        return write(
                file,
                ClipInfo.of(picture.width(), picture.height(), picture.format(), Ratio.of(25)),
                options,
                frames,
                _ -> picture);
    }

    public static Path write(Path file, ClipInfo info, VideoOptions options, int frames, IntFunction<Picture> pictures)
            throws IOException {
        try (FrameSink sink = Clips.create(file, info, options)) {
            for (int i = 0; i < frames; i++) {
                sink.write(Frame.of(
                        pictures.apply(i), info.rate().timeOf(i), info.rate().timeOf(1)));
            }
            sink.finish();
        }
        return file;
    }

    public static Summary filter(Path in, Path out, String pipeline, VideoOptions options) throws IOException {
        return Clips.filter(
                in,
                out,
                pipeline.isEmpty() ? Pipeline.of() : Pipeline.parse(pipeline),
                Engines.cpu(),
                options,
                ProgressListener.NONE);
    }

    public static ClipInfo info(Path file) throws IOException {
        try (Clip clip = Clips.open(file)) {
            return clip.info();
        }
    }

    public static List<Shot> read(Path file) throws IOException {
        return read(Clips.open(file));
    }

    /** Reads a source to its end, and closes it. */
    public static List<Shot> read(FrameSource source) throws IOException {
        List<Shot> shots = new ArrayList<>();
        try (source) {
            for (Frame frame = source.next(); frame != null; frame = source.next()) {
                shots.add(new Shot(frame.picture().copy(), frame.time()));
                frame.close();
            }
        }
        return shots;
    }

    public static List<Integer> numbers(List<Shot> shots) {
        return shots.stream().map(shot -> numberOf(shot.picture())).toList();
    }

    /** The largest difference between two pictures' samples. */
    public static double difference(Picture actual, Picture expected) {
        actual.require(expected.width(), expected.height(), expected.format());
        double largest = 0;
        for (int i = 0; i < actual.width() * actual.height(); i++) {
            for (int c = 0; c < actual.layout().channels(); c++) {
                int x = i % actual.width();
                int y = i / actual.width();
                largest = Math.max(largest, Math.abs(actual.sample(x, y, c) - expected.sample(x, y, c)));
            }
        }
        return largest;
    }

    public static List<String> names(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    /** A file of the shared corpus; the test is skipped where there is none. */
    public static Path corpus(String name) {
        Path file = Path.of(System.getProperty("whirl.root"), "..", "shared", "corpus", name);
        assumeTrue(Files.exists(file), "no corpus");
        return file;
    }
}
