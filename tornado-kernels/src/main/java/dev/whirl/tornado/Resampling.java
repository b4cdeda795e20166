package dev.whirl.tornado;

import dev.whirl.Rect;
import dev.whirl.graph.Convolve;
import dev.whirl.graph.Taps;
import dev.whirl.tornado.kernel.GeometryKernels;
import dev.whirl.tornado.kernel.ResampleKernel;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The launches and tables of weighted passes: whether two passes share a launch, and how tall a thread's band is. */
record Resampling(Launches launches) {
    /** About what storing a pixel as floats and loading it again costs, in instructions. */
    private static final double STORING = 70;

    /** The rows that a thread of a convolution walks down; more would leave too few threads. */
    private static final int RUN = 32;

    /** The weights along one axis: output i is the sum over k below count of weight(i, k) · source[first(i) + k·step]. */
    record Pass(int count, int step, IntUnaryOperator first, Weights weights) {
        interface Weights {
            float of(int output, int tap);
        }

        static Pass of(Taps taps) {
            return new Pass(taps.count(), taps.step(), taps::first, taps::weight);
        }

        /** Whether each of the first outputs is a copy of one source position. */
        boolean copies(int outputs) {
            return count == 1 && IntStream.range(0, outputs).allMatch(i -> weights.of(i, 0) == 1);
        }

        /** The source positions from one output to the next, on average over the first outputs. */
        double stride(int outputs) {
            return Math.abs(first.applyAsInt(outputs - 1) - first.applyAsInt(0)) / Math.max(outputs - 1.0, 1);
        }
    }

    /**
     * Whether one launch does both passes sooner than two. It goes by the whole result, so that every tile rounds alike.
     *
     * @param between the pixels between the passes, for each pixel of the result
     */
    static boolean sharesALaunch(Pass across, Pass down, int height, double between) {
        double stride = down.stride(height);
        int band = band(down, stride, across.count);
        double apart = between * STORING + costPerOutput(down, stride, band(down, stride, 1), 1) + 8 * across.count;
        return across.step == 1
                && down.step == 1
                && across.count <= ResampleKernel.HELD
                && costPerOutput(down, stride, band, across.count) <= 1.5 * apart;
    }

    /** A taller band filters fewer rows twice, but multiplies by more zeros. */
    private static int band(Pass down, double stride, int tapsAcross) {
        int best = 1;
        for (int band = 2; down.step == 1 && band <= 8; band *= 2) {
            best = costPerOutput(down, stride, band, tapsAcross) < costPerOutput(down, stride, best, tapsAcross)
                    ? band
                    : best;
        }
        return best;
    }

    /** In instructions. */
    private static double costPerOutput(Pass down, double stride, int band, int tapsAcross) {
        double perThread = 60 + 3 * band * band;
        return (((band - 1) * stride + down.count) * (10 * tapsAcross + 4 * band + 10) + perThread) / band;
    }

    /** Whole columns and rows of words, picked by two passes that only copy. */
    void pick(Pass across, Pass down, Region source, Region target) {
        Rect part = target.rect();
        float[] lists = new float[part.width() + part.height() + GeometryKernels.ROWS];
        for (int i = 0; i < lists.length; i++) {
            int row = Math.min(part.y() + i - part.width(), part.bottom() - 1);
            lists[i] = (float) (i < part.width() ? across.first.applyAsInt(part.x() + i) : down.first.applyAsInt(row));
        }
        launches.add(Kernel.PICK, target).from(source).numbers(lists);
    }

    /** Whether {@link #convolve} takes a pass along rows and the pass down columns before it. */
    static boolean convolves(Convolve across, Convolve down) {
        return across.reachY() == 0
                && down.reachX() == 0
                && Math.max(across.weights().size(), down.weights().size()) <= ResampleKernel.HELD;
    }

    void convolve(Convolve across, Convolve down, Region source, Region target) {
        double[] window =
                across.weights().stream().mapToDouble(weight -> weight).toArray();
        // Over just the columns that are held, so that no tap lies beyond them, even with a weight of 0.
        Rect held = source.rect();
        Taps taps = Taps.of(held.width(), held.width(), i -> i - across.reachX(), _ -> window);
        Pass rows = new Pass(
                taps.count(), 1, x -> held.x() + taps.first(x - held.x()), (x, k) -> taps.weight(x - held.x(), k));
        float[] table = rowTable(rows, target.rect());
        List<Float> shares = down.weights().reversed();
        float[] numbers = Arrays.copyOf(table, table.length + shares.size());
        for (int k = 0; k < shares.size(); k++) {
            numbers[table.length + k] = shares.get(k);
        }

        launches.add(Kernel.CONVOLVE_BOTH, target)
                .from(source)
                .mode(rows.count | (shares.size() << ResampleKernel.BAND_AT))
                .each(1, RUN)
                .ints(table.length, RUN)
                .numbers(numbers);
    }

    /** One launch for either pass, or for both. */
    void launch(@Nullable Pass across, @Nullable Pass down, Region source, Region target) {
        Rect part = target.rect();
        float[] numbers = across == null ? new float[0] : rowTable(across, part);
        int held = across == null
                ? 0
                : across.step == 1 && across.count <= ResampleKernel.HELD ? across.count : ResampleKernel.MANY;
        int[] ints = {across == null ? 0 : across.count, across == null ? 0 : across.step, numbers.length, 0, 1, 1};
        int band = down == null ? 0 : band(down, down.stride(part.bottom()), Math.max(ints[0], 1));
        if (down != null && depth(down, part, band) > band * (2 * down.count + down.stride(part.bottom()))) {
            // Neighbouring outputs lie far apart in the source, so a band's table would be nearly all zeros.
            band = 1;
        }
        int mode = held | (band << ResampleKernel.BAND_AT);
        if (down != null) {
            int batch = ResampleKernel.batch(mode);
            int depth = Math.ceilDiv(depth(down, part, band), batch) * batch;
            float[] bands = bandTable(down, part, band, depth);
            numbers = Arrays.copyOf(numbers, ints[2] + bands.length);
            System.arraycopy(bands, 0, numbers, ints[2], bands.length);
            ints[3] = 1 + depth * band;
            ints[4] = depth;
            ints[5] = down.step;
        }
        launches.add(Kernel.RESAMPLE, target)
                .from(source)
                .mode(mode)
                .each(1, Math.max(band, 1))
                .ints(ints)
                .numbers(numbers);
    }

    private static float[] rowTable(Pass pass, Rect part) {
        int block = ResampleKernel.BLOCK;
        float[] table = new float[Math.ceilDiv(part.width(), block) * block * (pass.count + 1)];
        for (int i = 0; i < part.width(); i++) {
            int at = i / block * block * (pass.count + 1) + i % block;
            table[at] = (float) pass.first.applyAsInt(part.x() + i);
            for (int k = 0; k < pass.count; k++) {
                table[at + (k + 1) * block] = pass.weights.of(part.x() + i, k);
            }
        }
        return table;
    }

    /** The first source row under the band that starts at row y. */
    private static int top(Pass pass, int y, int band, Rect part) {
        int top = Integer.MAX_VALUE;
        for (int row = y; row < Math.min(y + band, part.bottom()); row++) {
            top = Math.min(top, pass.first.applyAsInt(row));
        }
        return top;
    }

    /** The most source rows under one band. */
    private static int depth(Pass pass, Rect part, int band) {
        int depth = 0;
        for (int j = 0; j < part.height(); j++) {
            depth = Math.max(
                    depth,
                    pass.first.applyAsInt(part.y() + j) - top(pass, part.y() + j - j % band, band, part) + pass.count);
        }
        return depth;
    }

    private static float[] bandTable(Pass pass, Rect part, int band, int depth) {
        int floats = 1 + depth * band;
        float[] table = new float[Math.multiplyExact(Math.ceilDiv(part.height(), band), floats)];
        for (int j = 0; j < part.height(); j++) {
            int top = top(pass, part.y() + j - j % band, band, part);
            int skipped = pass.first.applyAsInt(part.y() + j) - top;
            table[j / band * floats] = (float) top;
            for (int k = 0; k < pass.count; k++) {
                table[j / band * floats + 1 + (skipped + k) * band + j % band] = pass.weights.of(part.y() + j, k);
            }
        }
        return table;
    }
}
