package dev.whirl.op.shared;

import dev.whirl.graph.Axis;
import dev.whirl.graph.ColorMatrix;
import dev.whirl.graph.Keep;
import dev.whirl.graph.Move;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Point;
import dev.whirl.graph.Resample;
import dev.whirl.graph.Splat;
import dev.whirl.graph.Step;
import dev.whirl.graph.Summarize;
import dev.whirl.graph.Taps;
import dev.whirl.op.Canvas;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Histograms of 256 levels, inside a graph. */
public final class Counting {
    /** Added to a value before it is rounded to a level, so that halves go up on every engine. */
    public static final double TIE_BREAK = 5e-4;

    private static final int LEVELS = Summarize.LEVELS;
    private static final int PIXELS_IN_CACHE = 1 << 16;
    private static final int MOST_EXACT_COUNT = 1 << 24;
    private static final int MOST_ROWS = 256;

    private Counting() {}

    /** One histogram of each channel for each band of rows, one below another; weighted if there are weights. */
    public static Splat bands(Planes values, @Nullable Planes weights) {
        int rows = Math.clamp(
                Math.max(PIXELS_IN_CACHE / values.width(), Math.ceilDiv(values.height(), MOST_ROWS)),
                1,
                Math.min(MOST_ROWS, MOST_EXACT_COUNT / values.width()));
        Planes key = Point.of(values, new Step.Linear(ColorMatrix.scale(values.channels(), 1, TIE_BREAK)));
        return new Splat(key, weights, values.width(), rows, LEVELS, 1);
    }

    /** The tone curve that a rule makes of a picture's luma, each pixel counting by its alpha. */
    public static Step curve(Canvas of, Summarize.Rule rule) {
        Planes pixels = of.straight();
        Planes luma = Colors.channel(pixels, ColorMatrix.between(of.format(), Colors.GRAY));
        Planes bands = new Keep(bands(luma, of.layout().hasAlpha() ? Colors.alpha(pixels) : null));
        double[] ones = new double[bands.height() / LEVELS];
        Arrays.fill(ones, 1);
        Planes column = new Resample(bands, Axis.Y, Taps.of(LEVELS, bands.height(), LEVELS, level -> level, _ -> ones));
        Planes row = new Move(column, LEVELS, 1, true, 0, 0, 1, 1, List.of(0f));
        return new Step.Curve(new Keep(new Summarize(row, rule)));
    }
}
