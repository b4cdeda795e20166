package dev.whirl.op.geometry;

import dev.whirl.Picture;
import dev.whirl.graph.Axis;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Taps;
import dev.whirl.op.Canvas;
import dev.whirl.op.shared.TapsCache;
import dev.whirl.op.shared.Weights;
import java.util.function.IntUnaryOperator;

/** One axis of a resize: {@code source} pixels become {@code scaled}, of which {@code kept} remain after the first {@code skipped}. */
record Stretch(int source, long scaled, long skipped, int kept, Interpolation filter) implements TapsCache.Recipe {
    /** A weight this near the end of its reach is zero but for rounding. */
    private static final double NEGLIGIBLE = 1e-9;

    /** Sums of more floats than this lose precision, so a stronger shrink first averages down to this factor. */
    private static final int STRONGEST_SHRINK = 1024;

    /** A pass along rows costs about this many passes down columns. */
    private static final int ROW_COST = 2;

    Stretch(int source, int target, Interpolation filter) {
        this(source, target, 0, target, filter);
    }

    /** Resizes a canvas to exactly this size. */
    static Canvas resize(Canvas in, int width, int height, Interpolation filter) {
        return resize(in, new Stretch(in.width(), width, filter), new Stretch(in.height(), height, filter));
    }

    static Canvas resize(Canvas in, Stretch x, Stretch y) {
        Picture.checkSize(x.kept, y.kept, in.format());
        if (x.isIdentity() && y.isIdentity()) {
            return in;
        }
        boolean mixes = x.filter != Interpolation.NEAREST;
        Planes planes = mixes ? in.premultiplied() : in.straight();
        double rowsFirst = ROW_COST * x.cost() * y.source + y.cost() * x.kept;
        double columnsFirst = y.cost() * x.source + ROW_COST * x.cost() * y.kept;
        planes = rowsFirst < columnsFirst
                ? y.pass(x.pass(planes, Axis.X), Axis.Y)
                : x.pass(y.pass(planes, Axis.Y), Axis.X);
        Canvas out = mixes ? in.withPremultiplied(planes) : in.withStraight(planes);
        return x.filter.overshoots() ? out.clamped() : out;
    }

    private double scale() {
        return (double) source / scaled;
    }

    private boolean isIdentity() {
        return source == scaled && kept == source;
    }

    /** Multiply-adds for one row or column. */
    private double cost() {
        return isIdentity() ? 0 : kept * (filter == Interpolation.NEAREST ? 1 : 2 * filter.reach(scale()));
    }

    private Planes pass(Planes planes, Axis axis) {
        if (isIdentity()) {
            return planes;
        }
        if (filter != Interpolation.NEAREST && scale() > 2 * STRONGEST_SHRINK) {
            int between = (int) scaled * STRONGEST_SHRINK;
            Planes averaged = new Stretch(source, between, Interpolation.AREA).pass(planes, axis);
            return new Stretch(between, scaled, skipped, kept, filter).pass(averaged, axis);
        }
        return TapsCache.pass(planes, axis, this);
    }

    @Override
    public Taps tabulate() {
        if (filter == Interpolation.NEAREST) {
            double[] one = {1};
            return Taps.of(kept, source, i -> (int) ((2 * (skipped + i) + 1) * source / (2 * scaled)), _ -> one);
        }
        double scale = scale();
        double reach = filter.reach(scale) - NEGLIGIBLE;
        IntUnaryOperator first = i -> Math.max(0, (int) Math.ceil(centre(i) - reach));
        return Taps.of(
                kept,
                source,
                first,
                i -> Weights.normalized(
                        first.applyAsInt(i),
                        Math.min(source - 1, (int) Math.floor(centre(i) + reach)),
                        position -> filter.weight(Math.abs(position - centre(i)), scale)));
    }

    /** Where an output lies among source pixels whose centres are whole numbers. */
    private double centre(int output) {
        return (skipped + output + 0.5) * scale() - 0.5;
    }
}
