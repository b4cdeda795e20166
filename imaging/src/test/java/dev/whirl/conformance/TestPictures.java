package dev.whirl.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Range;
import dev.whirl.Rgba;
import dev.whirl.YuvMatrix;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Pictures for tests: making them, comparing them, and finding real ones. */
public final class TestPictures {
    /** Every layout at 8, 10 and 16 bits and in floats, and then the other matrices, ranges and depths. */
    public static final List<Format> FORMATS = Stream.concat(
                    Stream.of(Depth.U8, Depth.U10, Depth.U16, Depth.F32)
                            .flatMap(depth -> Arrays.stream(Layout.values()).map(layout -> Format.of(layout, depth))),
                    Stream.of(
                            new Format(Layout.YUV420, Depth.U8, YuvMatrix.BT601, Range.FULL),
                            new Format(Layout.YUV444, Depth.U8, YuvMatrix.BT601, Range.LIMITED),
                            new Format(Layout.YUV420, Depth.U10, YuvMatrix.BT2020, Range.LIMITED),
                            new Format(Layout.YUV422, Depth.U12, YuvMatrix.BT709, Range.FULL),
                            new Format(Layout.GRAY, Depth.U8, YuvMatrix.BT601, Range.LIMITED),
                            Format.of(Layout.YUV444, Depth.U9),
                            Format.of(Layout.RGB, Depth.U14)))
            .toList();

    private TestPictures() {}

    /** Seeded noise over the whole range of samples. Of any alpha, a quarter is 0 and a quarter opaque. */
    public static Picture noise(int width, int height, Format format, long seed) {
        Picture picture = Picture.allocate(width, height, format);
        Random random = new Random(seed * 0x9e3779b97f4a7c15L);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                for (int c = 0; c < format.layout().channels(); c++) {
                    double value = random.nextDouble();
                    value = c < format.layout().colorChannels() ? value : Math.clamp(2 * value - 0.5, 0, 1);
                    picture.setSample(x, y, c, value * format.depth().white());
                }
            }
        }
        return picture;
    }

    /** One colour all over. */
    public static Picture flat(int width, int height, Format format, Rgba color) {
        return Pixels.generate(width, height, format, (_, _) -> Spaces.encode(format, color))
                .toPicture();
    }

    /** The bytes of every sample, plane after plane, without row padding. */
    public static byte[] bytes(Picture picture) {
        byte[] bytes = new byte[Math.toIntExact(picture.format().bytes(picture.width(), picture.height()))];
        picture.copyTo(Picture.wrap(picture.width(), picture.height(), picture.format(), MemorySegment.ofArray(bytes)));
        return bytes;
    }

    /** The largest difference between two pictures of one size and the same channels, in 8-bit levels. */
    public static double largestDifference(Picture a, Picture b) {
        assertThat(a.bounds()).isEqualTo(b.bounds());
        assertThat(a.layout().channels()).isEqualTo(b.layout().channels());
        Pixels first = Pixels.of(a);
        Pixels second = Pixels.of(b);
        double largest = 0;
        for (int y = 0; y < a.height(); y++) {
            for (int x = 0; x < a.width(); x++) {
                for (int c = 0; c < a.layout().channels(); c++) {
                    largest = Math.max(largest, Math.abs(first.at(x, y)[c] - second.at(x, y)[c]));
                }
            }
        }
        return largest;
    }

    /** A file or folder of the corpus beside the project. It skips the test where there is none. */
    public static Path corpus(String name) {
        Path path = Path.of(System.getProperty("whirl.root", "."), "..", "shared", "corpus", name)
                .normalize();
        assumeTrue(Files.exists(path), () -> "there is no " + path);
        return path;
    }
}
