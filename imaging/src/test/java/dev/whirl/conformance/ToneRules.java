package dev.whirl.conformance;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Range;
import dev.whirl.Rgba;
import dev.whirl.YuvMatrix;
import dev.whirl.op.tone.Brightness;
import dev.whirl.op.tone.ChannelMix;
import dev.whirl.op.tone.Contrast;
import dev.whirl.op.tone.Convert;
import dev.whirl.op.tone.CubeFile;
import dev.whirl.op.tone.Equalize;
import dev.whirl.op.tone.Gamma;
import dev.whirl.op.tone.Grayscale;
import dev.whirl.op.tone.Hue;
import dev.whirl.op.tone.Invert;
import dev.whirl.op.tone.Lut;
import dev.whirl.op.tone.Saturation;
import dev.whirl.op.tone.Threshold;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The references of the tone family. */
final class ToneRules {
    private static final int SIDE = 5;
    private static final CubeFile CUBE = cubeFile("LUT_3D_SIZE " + SIDE, SIDE * SIDE * SIDE);
    private static final CubeFile CURVES =
            cubeFile("LUT_1D_SIZE " + SIDE + "\nDOMAIN_MIN 0.1 0.1 0.1\nDOMAIN_MAX 0.8 0.8 0.8", SIDE);

    static final List<Rule<?>> ALL = List.of(
            Rule.ofText(
                    Grayscale.class,
                    (_, in) -> in.convert(Format.of(grayLayout(in))).convert(grayFormat(in)),
                    "grayscale"),
            Rule.ofText(Invert.class, (_, in) -> each(in, v -> 255 - v), "invert"),
            Rule.ofText(Brightness.class, (op, in) -> each(in, v -> v + op.levels()), "brightness=-40.5"),
            Rule.ofText(Contrast.class, (op, in) -> each(in, v -> 127.5 + (v - 127.5) * op.factor()), "contrast=1.7"),
            Rule.ofText(
                    Gamma.class,
                    (op, in) -> each(in, v -> 255 * Math.pow(Math.max(v, 0) / 255, 1 / op.gamma())),
                    "gamma=1.8",
                    "gamma=0.45"),
            Rule.ofText(Saturation.class, ToneRules::saturation, "saturation=1.6"),
            Rule.ofText(Hue.class, ToneRules::hue, "hue=70"),
            Rule.ofText(
                    ChannelMix.class,
                    ToneRules::mix,
                    "colormatrix=.4 .8 .2 .3 .7 -.2 0 0 1",
                    "colormatrix=0 1 0 10 0 0 1 -20 1 0 0 30"),
            Rule.ofText(Threshold.class, ToneRules::threshold, "threshold=100", "threshold"),
            Rule.ofText(Equalize.class, (_, in) -> equalize(in), "equalize"),
            Rule.of(
                    Lut.class,
                    (op, in) -> colored(in)
                            .mapRgb(op.file().equals(CUBE) ? ToneRules::throughCube : ToneRules::throughCurves),
                    (_, _) -> new Lut(CUBE),
                    (_, _) -> new Lut(CURVES)),
            Rule.of(
                    Convert.class,
                    ToneRules::convert,
                    Stream.of(
                                    Format.of(Layout.RGB),
                                    Format.of(Layout.BGRA, Depth.U16),
                                    Format.of(Layout.GRAY_ALPHA, Depth.F32),
                                    Format.of(Layout.NV12),
                                    new Format(Layout.YUV422, Depth.U10, YuvMatrix.BT2020, Range.FULL),
                                    new Format(Layout.YUV444, Depth.U8, YuvMatrix.BT601, Range.LIMITED))
                            .<Rule.Case>map(format -> (_, _) -> new Convert(format))
                            .toArray(Rule.Case[]::new)));

    private ToneRules() {}

    private static Pixels each(Pixels in, DoubleUnaryOperator curve) {
        return in.mapRgb(rgb -> Pixels.vector(3, c -> curve.applyAsDouble(rgb[c])));
    }

    private static Layout grayLayout(Pixels in) {
        return in.format.layout().hasAlpha() ? Layout.GRAY_ALPHA : Layout.GRAY;
    }

    private static Format grayFormat(Pixels in) {
        return in.format.layout().isYuv() ? in.format : in.format.with(grayLayout(in));
    }

    /** Full-range luma, limited to black and white. */
    static Pixels luma(Pixels in) {
        Format gray = Format.of(grayLayout(in));
        return in.map(
                gray,
                pixel -> Spaces.gray(
                        gray,
                        Spaces.limited(in.format, Spaces.luma(in.format, pixel)),
                        Spaces.alpha(in.format, pixel)));
    }

    /** A grey result in the format that it gets from its input. */
    static Pixels grayLike(Pixels in, Pixels gray) {
        return gray.map(
                grayFormat(in),
                pixel -> Spaces.gray(
                        grayFormat(in), Spaces.limited(in.format, pixel[0]), Spaces.alpha(gray.format, pixel)));
    }

    private static Pixels colored(Pixels in) {
        return in.colors() == 3
                ? in
                : each(
                        in.convert(in.format.with(in.channels() == 2 ? Layout.RGBA : Layout.RGB)),
                        v -> Spaces.limited(in.format, v));
    }

    private static Pixels saturation(Saturation op, Pixels in) {
        return in.mapRgb(rgb -> {
            double luma = Spaces.toYcc(in.format, rgb)[0];
            return Pixels.vector(3, c -> luma + op.factor() * (rgb[c] - luma));
        });
    }

    private static Pixels hue(Hue op, Pixels in) {
        return in.mapRgb(rgb -> {
            double[] ycc = Spaces.toYcc(in.format, rgb);
            double length = Math.hypot(ycc[1], ycc[2]);
            double angle = Math.atan2(ycc[2], ycc[1]) + Math.toRadians(op.degrees());
            return Spaces.fromYcc(in.format, ycc[0], length * Math.cos(angle), length * Math.sin(angle));
        });
    }

    private static Pixels mix(ChannelMix op, Pixels in) {
        int columns = op.matrix().size() / 3;
        return colored(in)
                .mapRgb(rgb -> Pixels.vector(
                        3,
                        row -> IntStream.range(0, columns)
                                .mapToDouble(k -> op.matrix().get(row * columns + k) * (k < 3 ? rgb[k] : 1))
                                .sum()));
    }

    /** Halves go up, and so does what is a half but for rounding. */
    static int nearestLevel(double value) {
        return Math.clamp(Math.round(value + 5e-4), 0, 255);
    }

    private static double[] histogram(Pixels in) {
        double[] counts = new double[256];
        for (int y = 0; y < in.height; y++) {
            for (int x = 0; x < in.width; x++) {
                counts[nearestLevel(Spaces.luma(in.format, in.at(x, y)))] += in.alpha(x, y);
            }
        }
        return counts;
    }

    private static Pixels threshold(Threshold op, Pixels in) {
        int level = op.level().orElseGet(() -> otsu(histogram(in)));
        Pixels luma = luma(in);
        return grayLike(
                in,
                luma.paint((x, y) -> new double[] {nearestLevel(luma.at(x, y)[0]) > level ? 255 : 0})
                        .withAlphaOf(in));
    }

    /** The first level with the greatest variance between the classes; the middle if there is only one class. */
    private static int otsu(double[] counts) {
        int best = 127;
        double greatest = 0;
        for (int level = 0; level < 255; level++) {
            double[] weight = new double[2];
            double[] sum = new double[2];
            for (int i = 0; i < 256; i++) {
                weight[i > level ? 1 : 0] += counts[i];
                sum[i > level ? 1 : 0] += counts[i] * i;
            }
            double variance = weight[0] * weight[1] * Math.pow(sum[0] / weight[0] - sum[1] / weight[1], 2);
            if (variance > greatest) {
                greatest = variance;
                best = level;
            }
        }
        return best;
    }

    private static Pixels equalize(Pixels in) {
        double[] counts = histogram(in);
        double[] upTo = counts.clone();
        Arrays.parallelPrefix(upTo, Double::sum);
        double darkest =
                Arrays.stream(counts).filter(count -> count > 0).findFirst().orElse(0);
        double[] curve = Pixels.vector(
                256, i -> upTo[255] > darkest ? 255 * Math.max(0, upTo[i] - darkest) / (upTo[255] - darkest) : i);
        return in.mapRgb(rgb -> {
            double luma = Spaces.toYcc(in.format, rgb)[0];
            double mapped = interpolate(256, luma, i -> curve[i]);
            return Pixels.vector(3, c -> rgb[c] + mapped - luma);
        });
    }

    private static double interpolate(int size, double position, IntToDoubleFunction entries) {
        double inside = Math.clamp(position, 0, size - 1);
        int below = Math.min((int) inside, size - 2);
        return entries.applyAsDouble(below) * (below + 1 - inside)
                + entries.applyAsDouble(below + 1) * (inside - below);
    }

    /** A scrambled value for each channel of each line of a table. */
    private static double entry(int line, int channel) {
        return (line * line * 37 + channel * 53 + line * channel * 11) % 101 / 100.0;
    }

    private static CubeFile cubeFile(String header, int lines) {
        try {
            Path file = Files.createTempFile("whirl", ".cube");
            file.toFile().deleteOnExit();
            Files.writeString(
                    file,
                    IntStream.range(0, lines)
                            .mapToObj(line -> entry(line, 0) + " " + entry(line, 1) + " " + entry(line, 2))
                            .collect(Collectors.joining("\n", header + "\n", "\n")));
            return CubeFile.load(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static double[] throughCube(double[] rgb) {
        double[] at = Pixels.divided(rgb, 255.0 / (SIDE - 1));
        return Pixels.vector(
                3,
                c -> 255
                        * interpolate(
                                SIDE,
                                at[2],
                                b -> interpolate(
                                        SIDE,
                                        at[1],
                                        g -> interpolate(SIDE, at[0], r -> entry((b * SIDE + g) * SIDE + r, c)))));
    }

    private static double[] throughCurves(double[] rgb) {
        return Pixels.vector(
                3, c -> 255 * interpolate(SIDE, (rgb[c] / 255 - 0.1) / 0.7 * (SIDE - 1), line -> entry(line, c)));
    }

    private static Pixels convert(Convert op, Pixels in) {
        Layout layout = Layout.valueOf(op.layout().name());
        YuvMatrix matrix = layout.isYuv() ? YuvMatrix.valueOf(op.matrix().name()) : YuvMatrix.BT601;
        Format target = new Format(
                layout,
                Depth.valueOf(op.depth().name()),
                matrix,
                Range.valueOf(op.range().name()));
        return (layout.hasAlpha() ? in : CompositeRules.flatten(in, Rgba.WHITE)).convert(target);
    }
}
