package dev.whirl.tornado;

import dev.whirl.Rect;
import dev.whirl.graph.Axis;
import dev.whirl.graph.BilateralPass;
import dev.whirl.graph.Blend;
import dev.whirl.graph.Box;
import dev.whirl.graph.ColorMatrix;
import dev.whirl.graph.Convolve;
import dev.whirl.graph.Mandelbrot;
import dev.whirl.graph.Move;
import dev.whirl.graph.Rank;
import dev.whirl.graph.Slice;
import dev.whirl.graph.Splat;
import dev.whirl.graph.Step;
import dev.whirl.graph.Summarize;
import dev.whirl.graph.Taps;
import dev.whirl.graph.Warp;
import dev.whirl.tornado.kernel.GeometryKernels;
import dev.whirl.tornado.kernel.WindowKernels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list of launches, and for each primitive the launches and parameters that its kernel's Javadoc asks for. */
final class Launches {
    private static final double LN_2 = Math.log(2);

    /** Up to this radius, summing a row's taps beats transposing twice around a running sum. */
    private static final int SHORT_BOX = 10;

    private static final int SHORTEST_RUN = 16;
    private static final int PARTIAL_SUMS = 64;

    private final List<Launch> launches = new ArrayList<>();

    List<Launch> all() {
        return launches;
    }

    Launch add(Kernel kernel, Region target) {
        Launch launch = new Launch(kernel, target);
        launches.add(launch);
        return launch;
    }

    void copy(Region source, Region target) {
        point(List.of(new Step.Linear(ColorMatrix.scale(source.channels(), 1, 0))), source, null, List.of(), target);
    }

    void point(List<Step> steps, Region source, @Nullable Region second, List<Region> tables, Region target) {
        StepTable table = new StepTable(steps, source.channels(), second == null ? 0 : second.channels(), tables);
        Launch launch = add(table.isLinear() ? Kernel.LINEAR : Kernel.STEPS, target)
                .from(source, second)
                .mode(table.kinds())
                .ints(steps.size())
                .numbersOncePlaced(table::numbers);
        tables.forEach(launch::reading);
    }

    void bilateral(BilateralPass node, Region source, @Nullable Region guide, Region target) {
        add(guide == null ? Kernel.BILATERAL : Kernel.JOINT_BILATERAL, target)
                .from(source, guide)
                .mode(guide == null ? node.radius() : 0)
                .ints(node.radius())
                .numbers((float) (node.rangeScale() * Math.sqrt(LN_2)), (float) (node.spatialExponent(1, 0) * LN_2));
    }

    void convolve(Convolve node, Region source, Region target) {
        int across = 2 * node.reachX() + 1;
        int down = 2 * node.reachY() + 1;
        float[] byColumn = new float[across * down];
        for (int k = 0; k < byColumn.length; k++) {
            byColumn[k] = node.weights().get(k % down * across + k / down);
        }
        window(WindowKernels.WEIGHTED, node.reachX(), node.reachY(), source, target)
                .numbers(byColumn);
    }

    private Launch window(int mode, int reachX, int reachY, Region source, Region target) {
        Launch launch = add(Kernel.WINDOW, target).from(source);
        if (reachY > 0 || reachX == 0) {
            return launch.mode(mode).ints(reachX, reachY);
        }
        Rect part = target.rect();
        return launch.mode(mode + WindowKernels.SIDEWAYS)
                .ints(0, reachX)
                .grid(new Rect(part.x(), part.y(), Math.ceilDiv(part.width(), WindowKernels.ROWS), part.height()));
    }

    void rank(Rank node, Region source, Region target) {
        boolean nine = node.reachX() == 1 && node.reachY() == 1;
        switch (node.kind()) {
            case MIN -> window(WindowKernels.MINIMUM, node.reachX(), node.reachY(), source, target);
            case MAX -> window(WindowKernels.MAXIMUM, node.reachX(), node.reachY(), source, target);
            case MEDIAN ->
                add(nine ? Kernel.MEDIAN_OF_NINE : Kernel.MEDIAN, target)
                        .from(source)
                        .ints(node.reachX(), node.reachY());
        }
    }

    void box(Box node, Region source, Region target) {
        int radius = node.radius();
        if (node.axis() == Axis.Y) {
            runningSum(radius, source, target);
        } else if (radius <= SHORT_BOX) {
            float[] weights = new float[2 * radius + 1];
            Arrays.fill(weights, 1f / weights.length);
            window(WindowKernels.WEIGHTED, radius, 0, source, target).numbers(weights);
        } else {
            Region turned = Region.ofFloats(transposed(node.needs(0, target.rect())), node.channels());
            Region summed = Region.ofFloats(transposed(target.rect()), node.channels());
            transpose(source, turned);
            runningSum(radius, turned, summed);
            transpose(summed, target);
        }
    }

    private void runningSum(int radius, Region source, Region target) {
        Rect part = target.rect();
        int run = Math.max(SHORTEST_RUN, radius);
        add(Kernel.BOX, target)
                .from(source)
                .grid(new Rect(part.x(), part.y(), part.width(), Math.ceilDiv(part.height(), run)))
                .ints(radius, run);
    }

    private static Rect transposed(Rect rect) {
        return new Rect(rect.y(), rect.x(), rect.height(), rect.width());
    }

    private void transpose(Region source, Region target) {
        add(Kernel.MOVE, target).from(source).ints(0, 0, 1, 0, 1, 0).numbers(0, 0, 0, 0);
    }

    void move(Move node, Region source, Region target) {
        int straight = node.transposed() ? 0 : 1;
        int turned = 1 - straight;
        add(Kernel.MOVE, target)
                .from(source)
                .ints(
                        node.left(),
                        straight * node.stepX(),
                        turned * node.stepX(),
                        node.top(),
                        turned * node.stepY(),
                        straight * node.stepY())
                .numbers(StepTable.byLane(node.fill()));
    }

    void warp(Warp node, Region source, Region target) {
        float[] numbers = Arrays.copyOf(StepTable.byLane(node.fill()), 4 + 9);
        System.arraycopy(node.pixelMatrix(), 0, numbers, 4, 9);
        add(Kernel.WARP, target).from(source).numbers(numbers);
    }

    void resample(@Nullable Taps across, @Nullable Taps down, Region source, Region target) {
        Rect part = target.rect();
        float[] first = table(across, part.x(), part.width());
        float[] second = table(down, part.y(), part.height());
        float[] numbers = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, numbers, first.length, second.length);
        add(Kernel.RESAMPLE, target)
                .from(source)
                .mode((across == null ? 0 : GeometryKernels.ACROSS) | (down == null ? 0 : GeometryKernels.DOWN))
                .ints(
                        0,
                        part.width(),
                        across == null ? 1 : across.count(),
                        across == null ? 0 : across.step(),
                        first.length,
                        part.height(),
                        down == null ? 1 : down.count(),
                        down == null ? 0 : down.step())
                .numbers(numbers);
    }

    private static float[] table(@Nullable Taps taps, int from, int outputs) {
        if (taps == null) {
            return new float[0];
        }
        float[] table = new float[(taps.count() + 1) * outputs];
        for (int i = 0; i < outputs; i++) {
            table[i] = (float) taps.first(from + i);
            for (int k = 0; k < taps.count(); k++) {
                table[(k + 1) * outputs + i] = taps.weight(from + i, k);
            }
        }
        return table;
    }

    void splat(Splat node, Region keys, @Nullable Region values, Region target) {
        Rect pixels = node.needs(0, target.rect());
        int firstCell = pixels.y() / node.cellHeight();
        int cells = Math.ceilDiv(pixels.height(), node.cellHeight());
        Rect bins = new Rect(pixels.x(), firstCell * node.bins(), pixels.width(), cells * node.bins());
        Region columns = Region.ofFloats(bins, node.channels());
        add(Kernel.SPLAT, columns)
                .from(keys, values)
                .grid(new Rect(pixels.x(), firstCell, pixels.width(), cells))
                .ints(node.cellHeight(), node.bins(), pixels.bottom() - 1)
                .numbers(1 / node.binWidth());
        if (target.rect().width() == 1 && pixels.width() > PARTIAL_SUMS) {
            // One thread would otherwise add up a whole row. Interleaved, the partial sums read neighbouring columns.
            Region partial = Region.ofFloats(new Rect(0, bins.y(), PARTIAL_SUMS, bins.height()), node.channels());
            sumColumns(Math.ceilDiv(pixels.width(), PARTIAL_SUMS), 1, PARTIAL_SUMS, columns, partial);
            sumColumns(PARTIAL_SUMS, 0, 1, partial, target);
        } else {
            sumColumns(Math.min(node.cellWidth(), pixels.width()), node.cellWidth(), 1, columns, target);
        }
    }

    /** Column i of the target is the sum of the source's columns i·stride + k·step, for k below count, that exist. */
    private void sumColumns(int count, int stride, int step, Region source, Region target) {
        Rect from = source.rect();
        int outputs = target.rect().width();
        float[] table = new float[(count + 1) * outputs];
        for (int i = 0; i < outputs; i++) {
            table[i] = (float) (from.x() + i * stride);
            for (int k = 0; k < count && i * stride + k * step < from.width(); k++) {
                table[(k + 1) * outputs + i] = 1;
            }
        }
        add(Kernel.RESAMPLE, target)
                .from(source)
                .mode(GeometryKernels.ACROSS)
                .ints(0, outputs, count, step, 0, target.rect().height(), 1, 0)
                .numbers(table);
    }

    void slice(Slice node, Region keys, Region grid, Region target) {
        add(Kernel.SLICE, target)
                .from(keys, grid)
                .ints(node.bins(), node.grid().width() - 1, node.grid().height() / node.bins() - 1)
                .numbers(1f / node.cell(), 1 / node.binWidth());
    }

    void summarize(Summarize node, Region histogram, Region target) {
        if (!target.rect().equals(node.bounds())) {
            throw new IllegalArgumentException("a summary can only be read whole");
        }
        add(Kernel.SUMMARIZE, target)
                .from(histogram)
                .mode(node.rule() == Summarize.Rule.OTSU ? 1 : 0)
                .grid(new Rect(0, 0, 1, 1));
    }

    void mandelbrot(Mandelbrot node, Region target) {
        add(Kernel.MANDELBROT, target).ints(node.maxIterations()).numbers(node.x0(), node.y0(), node.dx(), node.dy());
    }

    Region mix(Region a, Region b, float t, Region target) {
        add(Kernel.MIX, target)
                .from(a, b)
                .grid(new Rect(0, 0, Region.GRAIN / Kernel.MIX.rows, (int) (target.block().size / Region.GRAIN)))
                .intsOncePlaced(
                        () -> new int[] {(int) target.block().start, (int) a.block().start, (int) b.block().start})
                .numbers(t);
        return target;
    }

    Region blend(Blend node, Region surface, Region sprite, Region target) {
        Rect visible = sprite.rect().moved(node.x(), node.y()).intersection(node.bounds());
        ColorMatrix matrix = node.toSurface();
        float[] numbers = new float[4 * 3];
        for (int k = 0; k < 4 * matrix.outputs(); k++) {
            numbers[k] = (float) (k % 4 == 3 ? matrix.constant(k / 4) : matrix.weight(k / 4, k % 4));
        }
        Launch launch = add(target.interleaved() ? Kernel.BLEND_PIXELS : Kernel.BLEND_PLANES, target)
                .from(surface, sprite)
                .ints(
                        node.x(),
                        node.y(),
                        node.opacity(),
                        visible.x(),
                        visible.y(),
                        visible.right() - 1,
                        visible.bottom() - 1)
                .numbers(numbers);
        if (!target.interleaved()) {
            Rect grid = launch.grid();
            launch.grid(new Rect(grid.x(), grid.y(), 2 * Math.ceilDiv(grid.width(), 8), grid.height()));
        }
        return target;
    }
}
