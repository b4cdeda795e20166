package dev.whirl.graph;

import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/**
 * The weights of a {@link Resample} pass: output i is the sum over k of weight(i, k) · source[first(i) + k·step].
 * Every output has the same number of taps, all inside the source.
 */
public final class Taps {
    private final int[] first;
    private final float[] weights;
    private final int count;
    private final int step;

    private Taps(int[] first, float[] weights, int count, int step) {
        this.first = first;
        this.weights = weights;
        this.count = count;
        this.step = step;
    }

    /** As {@link #of(int, int, int, IntUnaryOperator, IntFunction)}, over neighbouring samples. */
    public static Taps of(int outputs, int sourceLength, IntUnaryOperator first, IntFunction<double[]> weights) {
        return of(outputs, sourceLength, 1, first, weights);
    }

    /**
     * Tabulates weights. A tap outside the source adds its weight to the nearest tap inside, so edges repeat.
     *
     * @param step the distance between taps; it must divide {@code sourceLength}
     * @param first each output's first source position, which may be outside the source
     * @param weights each output's weights, used as they are; the arrays may differ in length
     */
    public static Taps of(
            int outputs, int sourceLength, int step, IntUnaryOperator first, IntFunction<double[]> weights) {
        int positions = sourceLength / step;
        double[][] rows = new double[outputs][];
        int count = 1;
        for (int i = 0; i < outputs; i++) {
            rows[i] = weights.apply(i);
            count = Math.max(count, Math.min(rows[i].length, positions));
        }
        int[] starts = new int[outputs];
        float[] table = new float[Math.multiplyExact(outputs, count)];
        for (int i = 0; i < outputs; i++) {
            int wanted = first.applyAsInt(i);
            int position = Math.floorDiv(wanted, step);
            int start = Math.clamp(position, 0, positions - count);
            starts[i] = start * step + Math.floorMod(wanted, step);
            for (int k = 0; k < rows[i].length; k++) {
                table[i * count + Math.clamp(position + k, 0, positions - 1) - start] += (float) rows[i][k];
            }
        }
        return new Taps(starts, table, count, step);
    }

    public int outputs() {
        return first.length;
    }

    /** Taps per output. */
    public int count() {
        return count;
    }

    public int step() {
        return step;
    }

    public int first(int output) {
        return first[output];
    }

    public float weight(int output, int tap) {
        return weights[output * count + tap];
    }

    /** The lowest source position that outputs {@code from} up to {@code to} read. */
    public int lowest(int from, int to) {
        int lowest = Integer.MAX_VALUE;
        for (int i = from; i < to; i++) {
            lowest = Math.min(lowest, first[i]);
        }
        return lowest;
    }

    /** One past the highest source position that outputs {@code from} up to {@code to} read. */
    public int limit(int from, int to) {
        int highest = 0;
        for (int i = from; i < to; i++) {
            highest = Math.max(highest, first[i]);
        }
        return highest + (count - 1) * step + 1;
    }
}
