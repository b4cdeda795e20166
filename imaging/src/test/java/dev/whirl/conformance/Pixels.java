package dev.whirl.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Picture;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;

/** A picture in float64, as 8-bit levels with full-size chroma: what the references work on. */
final class Pixels {
    /** The channels of each pixel. */
    interface Painter {
        double[] at(int x, int y);
    }

    final int width;
    final int height;
    final Format format;
    private final double[][] pixels;

    private Pixels(int width, int height, Format format, double[][] pixels) {
        this.width = width;
        this.height = height;
        this.format = format;
        this.pixels = pixels;
    }

    static Pixels generate(int width, int height, Format format, Painter painter) {
        double[][] pixels = new double[width * height][];
        Arrays.setAll(pixels, i -> painter.at(i % width, i / width));
        return new Pixels(width, height, format, pixels);
    }

    static Pixels of(Picture picture) {
        Format format = picture.format();
        return generate(
                picture.width(),
                picture.height(),
                format,
                (x, y) -> vector(format.layout().channels(), c -> Spaces.level(format, c, picture.sample(x, y, c))));
    }

    static double[] vector(int length, IntToDoubleFunction element) {
        double[] vector = new double[length];
        Arrays.setAll(vector, element);
        return vector;
    }

    int channels() {
        return format.layout().channels();
    }

    int colors() {
        return format.layout().colorChannels();
    }

    boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    /** A pixel; edges repeat. */
    double[] at(int x, int y) {
        return pixels[Math.clamp(y, 0, height - 1) * width + Math.clamp(x, 0, width - 1)];
    }

    double alpha(int x, int y) {
        return Spaces.alpha(format, at(x, y));
    }

    /** Other pixels in this size and format. */
    Pixels paint(Painter painter) {
        return generate(width, height, format, painter);
    }

    Pixels map(Format to, UnaryOperator<double[]> pixel) {
        return generate(width, height, to, (x, y) -> pixel.apply(at(x, y)));
    }

    /** Maps red, green and blue, and keeps alpha. */
    Pixels mapRgb(UnaryOperator<double[]> rgb) {
        return map(
                format,
                pixel -> Spaces.encode(format, rgb.apply(Spaces.rgb(format, pixel)), Spaces.alpha(format, pixel)));
    }

    Pixels convert(Format to) {
        return map(to, pixel -> Spaces.convert(format, pixel, to));
    }

    Pixels premultiplied() {
        return scaled(alpha -> alpha / 255);
    }

    Pixels unpremultiplied() {
        return scaled(alpha -> alpha > 0 ? 255 / alpha : 0);
    }

    private Pixels scaled(DoubleUnaryOperator ofAlpha) {
        return map(
                format,
                pixel -> vector(
                        pixel.length,
                        c -> c < colors() ? pixel[c] * ofAlpha.applyAsDouble(Spaces.alpha(format, pixel)) : pixel[c]));
    }

    /** These colours with the alpha of another picture. */
    Pixels withAlphaOf(Pixels other) {
        return paint((x, y) -> vector(channels(), c -> c < colors() ? at(x, y)[c] : other.alpha(x, y)));
    }

    Pixels transposed() {
        return generate(height, width, format, (x, y) -> at(y, x));
    }

    /** Applies a rule for rows to the rows, and then to the columns. */
    Pixels separably(UnaryOperator<Pixels> rule) {
        return rule.apply(rule.apply(this).transposed()).transposed();
    }

    /** The weighted mean of columns {@code from} to {@code to} in a row. */
    double[] mean(int y, int from, int to, IntToDoubleFunction weight) {
        double[] sum = new double[channels()];
        double total = 0;
        for (int x = from; x <= to; x++) {
            total += add(sum, at(x, y), weight.applyAsDouble(x));
        }
        return divided(sum, total);
    }

    /** Adds a weighted pixel to a sum, and gives the weight back. */
    static double add(double[] sum, double[] pixel, double weight) {
        for (int c = 0; c < sum.length; c++) {
            sum[c] += weight * pixel[c];
        }
        return weight;
    }

    static double[] divided(double[] sum, double by) {
        return vector(sum.length, c -> sum[c] / by);
    }

    /** A channel as the format stores it, but for rounding: chroma is the mean of its block, and all stays in range. */
    double stored(int x, int y, int channel) {
        int across = 1 << format.layout().shiftX(format.layout().planeOf(channel));
        int down = 1 << format.layout().shiftY(format.layout().planeOf(channel));
        double mean = 0;
        for (int k = 0; k < across * down; k++) {
            mean += at(x / across * across + k % across, y / down * down + k / across)[channel] / (across * down);
        }
        return format.depth() == Depth.F32
                ? mean
                : Math.clamp(
                        mean,
                        Spaces.level(format, channel, 0),
                        Spaces.level(format, channel, format.depth().white()));
    }

    Picture toPicture() {
        Picture picture = Picture.allocate(width, height, format);
        for (int c = 0; c < channels(); c++) {
            double zero = Spaces.level(format, c, 0);
            double step = Spaces.level(format, c, 1) - zero;
            for (int i = 0; i < pixels.length; i++) {
                picture.setSample(i % width, i / width, c, (stored(i % width, i / width, c) - zero) / step);
            }
        }
        return picture;
    }

    /**
     * Fails unless a picture is within 1 level of these pixels at 8 bits, and at greater depths within a quarter of one
     * beyond their own rounding.
     * Errors in colour count for less under an alpha below 16, where dividing by it magnifies rounding.
     */
    void assertMatchedBy(Picture picture, String what) {
        assertThat(picture).as(what).hasToString(width + "x" + height + " " + format);
        Pixels actual = of(picture);
        double rounding =
                format.depth() == Depth.F32 ? 0 : 128.0 / format.depth().white();
        for (int i = 0; i < pixels.length; i++) {
            int x = i % width;
            int y = i / width;
            for (int c = 0; c < channels(); c++) {
                double expected = stored(x, y, c);
                double visible = c < colors() ? Math.clamp(alpha(x, y) / 16, 0, 1) : 1;
                double tolerance =
                        format.depth() == Depth.U8 ? 1 + 1e-9 : rounding + 0.25 * Math.max(1, Math.abs(expected) / 255);
                if (!(Math.abs(actual.at(x, y)[c] - expected) * visible <= tolerance)) {
                    throw new AssertionError("%s: channel %d at (%d, %d) is %.3f, not %.3f"
                            .formatted(what, c, x, y, actual.at(x, y)[c], expected));
                }
            }
        }
    }
}
