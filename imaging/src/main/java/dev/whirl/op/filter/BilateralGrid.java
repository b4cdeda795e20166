package dev.whirl.op.filter;

import dev.whirl.Layout;
import dev.whirl.graph.Axis;
import dev.whirl.graph.ColorMatrix;
import dev.whirl.graph.Keep;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Point;
import dev.whirl.graph.Slice;
import dev.whirl.graph.Splat;
import dev.whirl.graph.Step;
import dev.whirl.graph.Taps;
import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;
import dev.whirl.op.shared.Colors;
import dev.whirl.op.shared.TapsCache;
import java.util.stream.IntStream;

/**
 * An approximate {@link Bilateral} filter: colours are summed into a coarse grid over position and brightness, which is
 * smoothed and read back. Alpha is kept.
 */
@Op(
        name = "bilateralgrid",
        help =
                "Approximates bilateral, at a cost that does not grow with sigmaS. It keeps edges in brightness, not those in hue alone.",
        example = "bilateralgrid=8:25")
public record BilateralGrid(
        @Param(help = "How far it smooths, in pixels.", min = 2, max = 128, usualMax = 64)
        double sigmaS,

        @Param(
                help = "How different two colours may be and still mix, in 8-bit levels.",
                min = 4,
                max = 1000,
                usualMax = 100)
        double sigmaR)
        implements Operation {

    /** Summing, smoothing and reading back spread a sample by this standard deviation, in bins. */
    private static final double SPREAD = Math.sqrt(0.75);

    /** A grid this many times smaller than the picture is held whole, and so is not computed again for each tile. */
    private static final int KEPT_RATIO = 4;

    public BilateralGrid {
        Declaration.check(BilateralGrid.class, sigmaS, sigmaR);
    }

    @Override
    public Canvas lower(Canvas in) {
        Layout layout = in.layout();
        int colors = layout.colorChannels();
        boolean rgb = colors == 3 && !layout.isYuv();
        // A step in grey moves all three of R, G and B, and so is √3 times as far.
        double binWidth = sigmaR / SPREAD / (rgb ? Math.sqrt(3) : 1);
        int bins = (int) Math.ceil(255 / binWidth) + 1;
        int cell = (int) Math.round(sigmaS);

        Planes pixels = in.straight();
        Planes key = Colors.channel(
                pixels, rgb ? ColorMatrix.between(Colors.RGB, Colors.GRAY) : ColorMatrix.select(colors, 0));
        Planes weighted = layout.hasAlpha()
                ? in.premultiplied()
                : Point.of(
                        pixels, new Step.Linear(ColorMatrix.scale(colors, 1, 0).withAlpha(false)));
        boolean small = cell * cell >= KEPT_RATIO * bins;
        Planes grid = new Splat(key, weighted, cell, cell, bins, (float) binWidth);
        grid = small ? new Keep(grid) : grid;
        grid = TapsCache.pass(grid, Axis.Y, new Smoothing(grid.height(), bins, grid.height() / bins));
        grid = TapsCache.pass(grid, Axis.Y, new Smoothing(grid.height(), 1, bins));
        grid = TapsCache.pass(grid, Axis.X, new Smoothing(grid.width(), 1, grid.width()));
        grid = small ? new Keep(grid) : grid;

        Planes smooth = Point.of(new Slice(key, grid, cell, bins, (float) binWidth), new Step.Unpremultiply());
        return in.withStraight(
                layout.hasAlpha()
                        ? Colors.withAlphaOf(smooth, colors, pixels)
                        : Point.of(
                                smooth,
                                new Step.Linear(ColorMatrix.select(
                                        colors + 1, IntStream.range(0, colors).toArray()))));
    }

    /** The weights 1, 2, 1 within runs of {@code run} samples that lie {@code step} apart. */
    private record Smoothing(int length, int step, int run) implements TapsCache.Recipe {
        @Override
        public Taps tabulate() {
            return Taps.of(length, length, step, i -> i - step, i -> {
                int place = i / step % run;
                return new double[] {place > 0 ? 1 : 0, 2, place < run - 1 ? 1 : 0};
            });
        }
    }
}
