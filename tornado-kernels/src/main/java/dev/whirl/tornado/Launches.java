package dev.whirl.tornado;

import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Rect;
import dev.whirl.graph.Axis;
import dev.whirl.graph.BilateralPass;
import dev.whirl.graph.Blend;
import dev.whirl.graph.Box;
import dev.whirl.graph.Coding;
import dev.whirl.graph.ColorMatrix;
import dev.whirl.graph.Convolve;
import dev.whirl.graph.Mandelbrot;
import dev.whirl.graph.Move;
import dev.whirl.graph.Pack;
import dev.whirl.graph.Rank;
import dev.whirl.graph.Step;
import dev.whirl.graph.Warp;
import dev.whirl.tornado.kernel.BilateralKernel;
import dev.whirl.tornado.kernel.ByteRankKernels;
import dev.whirl.tornado.kernel.PointKernels;
import dev.whirl.tornado.kernel.Surface;
import dev.whirl.tornado.kernel.WindowKernels;
import dev.whirl.tornado.kernel.YuvKernel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A list of launches, and for each primitive the launches and parameters that its kernel's Javadoc asks for. */
final class Launches {
    private static final double LN_2 = Math.log(2);

    /** Up to this radius, summing a row's taps beats transposing twice around a running sum. */
    private static final int SHORT_BOX = 10;

    private static final int SHORTEST_RUN = 16;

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
        // A clamp that the source was written with need not be done again.
        boolean clamped =
                source.isClamped() && steps.size() > 1 && steps.getFirst().equals(StepTable.LEVELS);
        StepTable table = new StepTable(clamped ? steps.subList(1, steps.size()) : steps, source.channels(), tables);
        boolean alone = steps.size() == 1 && second == null;
        Launch launch = add(
                        Kernel.STEPS,
                        alone && steps.getFirst() instanceof Step.Linear(ColorMatrix matrix)
                                ? mapped(source, matrix, target)
                                : target)
                .from(source, second)
                .mode(table.mode())
                .ints(table.count())
                .numbersOncePlaced(table::numbers);
        if (!target.interleaved()) {
            launch.each(PointKernels.PIXELS, 1);
        }
        tables.forEach(launch::reading);
    }

    /** The target of a matrix, which needs no clamp if that keeps bytes in range. */
    private static Region mapped(Region source, ColorMatrix matrix, Region target) {
        return !source.isFloats() && matrix.keepsLevels() ? target.inRange() : target;
    }

    /** From samples in planes, through a matrix if there is one. */
    void unpack(Region samples, Format format, Coding coding, @Nullable ColorMatrix matrix, Region target) {
        Launch launch = add(Kernel.UNPACK, target).from(samples);
        if (matrix == null) {
            launch.numbers(coding.scale(format), coding.bias(format, 1));
        } else {
            double[][] rows = new double[samples.channels()][samples.channels() + 1];
            for (int c = 0; c < rows.length; c++) {
                rows[c][c] = coding.scale(format);
                rows[c][rows.length] = coding.bias(format, c);
            }
            launch.mode(1).numbers(StepTable.floatsOf(ColorMatrix.of(rows).then(matrix)));
        }
    }

    /** From float planes to samples in planes. */
    void pack(Pack node, Region floats, Region target) {
        Format format = node.format();
        Layout layout = format.layout();
        for (int p = 0; p < layout.planes(); p++) {
            int channels = 0x4444;
            for (int c = 0; c < layout.channels(); c++) {
                channels ^= layout.planeOf(c) == p ? (4 ^ c) << (4 * layout.offsetOf(c)) : 0;
            }
            Rect part = target.rect();
            int words = (int) Math.ceilDiv(format.rowBytes(p, part.width()), 4);
            add(Kernel.PACK, target)
                    .from(floats)
                    .mode(p)
                    .grid(new Rect(part.x(), part.y(), words, layout.planeHeight(p, part.height())))
                    .ints(channels)
                    .numbers(
                            node.coding().scale(format),
                            node.coding().bias(format, 1),
                            format.depth().white());
        }
    }

    void packYuv(ColorMatrix matrix, Region source, Region target) {
        add(Kernel.PACK_YUV, mapped(source, matrix, target))
                .from(source)
                .each(YuvKernel.columns(target.form()), YuvKernel.ROWS)
                .numbers(StepTable.floatsOf(matrix));
    }

    void bilateral(BilateralPass node, Region source, @Nullable Region guide, Region target) {
        int radius = node.radius();
        int side = 2 * radius + 1;
        float[] numbers = new float[2 + side * side];
        numbers[0] = (float) (node.rangeScale() * Math.sqrt(LN_2));
        numbers[1] = -numbers[0];
        for (int k = 0; k < side * side; k++) {
            numbers[2 + k] = (float) (node.spatialExponent(k % side - radius, k / side - radius) * LN_2);
        }
        // The fast kernel reads past the ends of rows, and so only as far as the margin allows.
        boolean fast = guide == null && radius + 2 * BilateralKernel.COLUMNS <= Surface.MARGIN;
        add(fast ? Kernel.BILATERAL : Kernel.JOINT_BILATERAL, source.isFloats() ? target : target.inRange())
                .from(source, fast ? null : Objects.requireNonNullElse(guide, source))
                .each(fast ? BilateralKernel.COLUMNS : 1, 1)
                .mode(fast ? radius : 0)
                .ints(radius)
                .numbers(numbers);
    }

    void convolve(Convolve node, Region source, Region target) {
        if (isNine(node)) {
            weighNine(node.weights(), source, target);
            return;
        }
        int across = 2 * node.reachX() + 1;
        int down = 2 * node.reachY() + 1;
        float[] byColumn = new float[across * down];
        for (int k = 0; k < byColumn.length; k++) {
            byColumn[k] = node.weights().get(k % down * across + k / down);
        }
        window(WindowKernels.WEIGHTED, node.reachX(), node.reachY(), source, target)
                .numbers(byColumn);
    }

    static boolean isNine(Convolve node) {
        return node.reachX() == 1 && node.reachY() == 1;
    }

    /** With the weights of two windows, the length of the vector of their sums. */
    void weighNine(List<Float> weights, Region source, Region target) {
        float[] numbers = new float[weights.size()];
        for (int k = 0; k < numbers.length; k++) {
            numbers[k] = weights.get(k);
        }
        add(Kernel.WEIGH_NINE, target).from(source).mode(numbers.length / 9 - 1).numbers(numbers);
    }

    private Launch window(int mode, int reachX, int reachY, Region source, Region target) {
        Launch launch = add(Kernel.WINDOW, target).from(source);
        if (reachY > 0 || reachX == 0) {
            return launch.mode(mode).ints(reachX, reachY);
        }
        return launch.mode(mode + WindowKernels.SIDEWAYS).ints(0, reachX).each(WindowKernels.ROWS, 1);
    }

    void rank(Rank node, Region source, Region target) {
        int reach = node.reachX() == node.reachY() ? node.reachX() : 0;
        if (source.isOpaqueWords() && (reach == 1 || reach == 2)) {
            int kind = switch (node.kind()) {
                case MIN -> 0;
                case MAX -> ByteRankKernels.MAXIMUM;
                case MEDIAN -> ByteRankKernels.MEDIAN;
            };
            add(kind == ByteRankKernels.MEDIAN && reach == 2 ? Kernel.MEDIAN_OF_25 : Kernel.RANK_OF_BYTES, target)
                    .from(source)
                    .mode(kind | reach)
                    .ints(1);
            return;
        }
        switch (node.kind()) {
            case MIN -> window(WindowKernels.MINIMUM, node.reachX(), node.reachY(), source, target);
            case MAX -> window(WindowKernels.MAXIMUM, node.reachX(), node.reachY(), source, target);
            case MEDIAN ->
                add(reach == 1 ? Kernel.MEDIAN_OF_NINE : Kernel.MEDIAN, target)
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
        int run = Math.max(SHORTEST_RUN, radius);
        add(Kernel.BOX, target).from(source).each(1, run).ints(radius, run);
    }

    private static Rect transposed(Rect rect) {
        return new Rect(rect.y(), rect.x(), rect.height(), rect.width());
    }

    private void transpose(Region source, Region target) {
        add(Kernel.TURN, target).from(source).ints(0, 0, 1, 0, 1, 0).numbers(0, 0, 0, 0);
    }

    void move(Move node, Region source, Region target) {
        int straight = node.transposed() ? 0 : 1;
        int turned = 1 - straight;
        add(node.transposed() ? Kernel.TURN : Kernel.MOVE, target)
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
        float[] matrix = node.pixelMatrix();
        System.arraycopy(matrix, 0, numbers, 4, 9);
        boolean affine = matrix[6] == 0 && matrix[7] == 0 && matrix[8] == 1;
        boolean inRange = !source.isFloats() && node.fill().stream().allMatch(level -> level >= 0 && level <= 255);
        add(Kernel.WARP, inRange ? target.inRange() : target)
                .from(source)
                .mode(affine ? 0 : 1)
                .numbers(numbers);
    }

    void mandelbrot(Mandelbrot node, Region target) {
        add(Kernel.MANDELBROT, target).ints(node.maxIterations()).numbers(node.x0(), node.y0(), node.dx(), node.dy());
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
