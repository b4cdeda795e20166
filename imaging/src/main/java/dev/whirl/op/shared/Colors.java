package dev.whirl.op.shared;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Range;
import dev.whirl.graph.ColorMatrix;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Point;
import dev.whirl.graph.Step;
import dev.whirl.op.Canvas;
import java.util.stream.IntStream;

/** Colour maths that is stated in one colour space and applied to a picture in any other. */
public final class Colors {
    public static final Format RGB = Format.of(Layout.RGB);
    public static final Format GRAY = Format.of(Layout.GRAY);

    /** Rounding a product of matrices to this restores its zeros and ones, which cost an engine nothing. */
    private static final double GRAIN = 0x1p-32;

    private Colors() {}

    /** Full-range luma and chroma, by the picture's own matrix. */
    public static Format lumaAndChroma(Canvas of) {
        return of.layout().isGray()
                ? GRAY
                : new Format(Layout.YUV444, Depth.U8, of.format().matrix(), Range.FULL);
    }

    /** Full-range channels of light: grey, or else R, G and B. */
    public static Format light(Canvas of) {
        return of.layout().isGray() ? GRAY : RGB;
    }

    /** Applies a matrix over the channels of {@code space}, folded with the conversions into one. */
    public static Canvas map(Canvas in, Format space, ColorMatrix matrix) {
        ColorMatrix folded =
                ColorMatrix.between(in.format(), space).then(matrix).then(ColorMatrix.between(space, in.format()));
        double[][] rows = new double[folded.outputs()][folded.inputs() + 1];
        for (int i = 0; i < rows.length; i++) {
            for (int j = 0; j < rows[i].length; j++) {
                rows[i][j] = Math.round(folded.weight(i, j) / GRAIN) * GRAIN;
            }
        }
        return in.mapColor(ColorMatrix.of(rows));
    }

    /** Every channel of light times {@code gain}, plus {@code offset}. */
    public static Canvas scale(Canvas in, double gain, double offset) {
        Format space = light(in);
        return map(in, space, ColorMatrix.scale(space.layout().channels(), gain, offset));
    }

    /** Applies steps to the channels of {@code space}, which alpha follows if there is any. */
    public static Canvas through(Canvas in, Format space, Step... steps) {
        Planes there = Point.of(in.straight(), step(in, ColorMatrix.between(in.format(), space)));
        Planes back = Point.of(Point.of(there, steps), step(in, ColorMatrix.between(space, in.format())));
        return in.withStraight(back).clamped();
    }

    /** A map of the colour channels as a step that keeps the canvas's alpha. */
    public static Step step(Canvas on, ColorMatrix matrix) {
        return new Step.Linear(on.layout().hasAlpha() ? matrix.withAlpha(true) : matrix);
    }

    /** One channel: a map of the colour channels of planes that may also hold alpha. */
    public static Planes channel(Planes planes, ColorMatrix map) {
        int[] colors = IntStream.range(0, map.inputs()).toArray();
        return Point.of(
                planes,
                new Step.Linear(ColorMatrix.select(planes.channels(), colors).then(map)));
    }

    /** One channel: the last. */
    public static Planes alpha(Planes planes) {
        return Point.of(planes, new Step.Linear(ColorMatrix.select(planes.channels(), planes.channels() - 1)));
    }

    /** The first {@code colors} channels of some planes, and the alpha of others. */
    public static Planes withAlphaOf(Planes planes, int colors, Planes other) {
        int both = planes.channels() + other.channels();
        int[] kept = IntStream.rangeClosed(0, colors).toArray();
        kept[colors] = both - 1;
        return Point.of(planes, other, new Step.Linear(ColorMatrix.select(both, kept)));
    }

    /** The picture's full-range luma, with its alpha. */
    public static Canvas gray(Canvas in) {
        return in.convert(Format.of(
                in.layout().hasAlpha() ? Layout.GRAY_ALPHA : Layout.GRAY,
                in.format().depth()));
    }

    /** A grey result in the format of the video that it came from, since few players take plain grey. */
    public static Canvas grayResult(Canvas gray, Canvas original) {
        return original.layout().isYuv() || original.layout().isGray() ? gray.convert(original.format()) : gray;
    }

    /** A grey picture as RGB; any other as it is. */
    public static Canvas colored(Canvas in) {
        return in.layout().isGray()
                ? in.convert(in.format().with(in.layout().hasAlpha() ? Layout.RGBA : Layout.RGB))
                : in;
    }

    /** The nearest format with alpha. */
    public static Format withAlpha(Format format) {
        return format.with(
                switch (format.layout()) {
                    case GRAY, GRAY_ALPHA -> Layout.GRAY_ALPHA;
                    case BGRX, BGRA -> Layout.BGRA;
                    case BGR, ABGR -> Layout.ABGR;
                    default -> Layout.RGBA;
                });
    }
}
