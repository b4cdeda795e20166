package dev.whirl.cpu;

import dev.whirl.graph.Taps;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A resampling along one axis of a stored plane. It is made once for its taps, and keeps the plans made from it. */
final class Line {
    private static final Map<Taps, Line> FULL = Collections.synchronizedMap(new WeakHashMap<>());
    private static final Map<Taps, Line> HALVED = Collections.synchronizedMap(new WeakHashMap<>());

    /** By length, the taps of an axis that is not resampled. */
    private static final Map<Integer, Taps> UNCHANGED = new ConcurrentHashMap<>();

    private static final int MOST_UNCHANGED = 4;

    /** Each output's first source pixel. Taps that weigh nothing may lie past the last pixel. */
    final int[] first;

    /** {@link #count} for each output. */
    final float[] weights;

    final int count;

    /** The lowest pixel that is read. */
    final int lowest;

    /** One past the highest pixel that weighs anything. */
    final int limit;

    /** The largest sum of the magnitudes of an output's weights. */
    final float magnitude;

    /** Whether each output's weights add up to 1. */
    final boolean keepsWhite;

    private final Map<Object, Object> plans = new ConcurrentHashMap<>();

    /** Where {@code shift} is 1, pixels on both sides are subsampled: each stands for two, and is the mean of two. */
    private Line(Taps taps, int shift) {
        first = new int[(taps.outputs() + shift) >> shift];
        int most = 1;
        int end = 0;
        for (int i = 0; i < first.length; i++) {
            int from = i << shift;
            int to = Math.min(from + shift + 1, taps.outputs());
            int last = (taps.limit(from, to) - 1) >> shift;
            first[i] = taps.lowest(from, to) >> shift;
            most = Math.max(most, last + 1 - first[i]);
            end = Math.max(end, last + 1);
        }
        count = most;
        limit = end;
        lowest = taps.lowest(0, taps.outputs()) >> shift;
        weights = new float[Math.multiplyExact(first.length, count)];
        float largest = 0;
        boolean whole = true;
        for (int i = 0; i < first.length; i++) {
            float sum = 0;
            float size = 0;
            for (int half = 0; half <= shift; half++) {
                int output = Math.min((i << shift) + half, taps.outputs() - 1);
                for (int k = 0; k < taps.count(); k++) {
                    float weight = taps.weight(output, k) / (shift + 1);
                    weights[i * count + ((taps.first(output) + k) >> shift) - first[i]] += weight;
                    sum += weight;
                    size += Math.abs(weight);
                }
            }
            largest = Math.max(largest, size);
            whole &= Math.abs(sum - 1) < VectorFixedPoint.NEGLIGIBLE;
        }
        magnitude = largest;
        keepsWhite = whole;
    }

    /** For taps with a step of 1, or for none, which leave {@code length} pixels as they are. */
    static Line of(@Nullable Taps taps, int length, int shift) {
        if (taps == null) {
            if (UNCHANGED.size() > MOST_UNCHANGED) {
                UNCHANGED.clear();
            }
            double[] one = {1};
            return of(UNCHANGED.computeIfAbsent(length, _ -> Taps.of(length, length, i -> i, _ -> one)), length, shift);
        }
        return (shift == 0 ? FULL : HALVED).computeIfAbsent(taps, _ -> new Line(taps, shift));
    }

    /** Whether each output is one pixel of the source. */
    boolean picks() {
        return count == 1 && keepsWhite;
    }

    /** The highest pixel that outputs {@code from} up to {@code to} have a tap on. */
    int last(int from, int to) {
        int highest = 0;
        for (int i = from; i < to; i++) {
            highest = Math.max(highest, first[i]);
        }
        return highest + count - 1;
    }

    /** A plan that is made once for each kind of pixel. */
    <P> P plan(Class<P> type, int stride, int white, Supplier<P> maker) {
        return type.cast(plans.computeIfAbsent(List.of(type, stride, white), _ -> maker.get()));
    }

    /** Where the first tap of a sample of the result lies in a row of the source. */
    int source(int sample, int stride) {
        return first[sample / stride] * stride + sample % stride;
    }

    /**
     * Cuts a row of the result into runs of up to {@code lanes} samples whose first taps lie within {@code window}. With
     * pixels of two or four samples, runs are whole pixels.
     *
     * @return where each run starts in the source, and where in the result, with the row's end last
     */
    int[][] runs(int stride, int lanes, int window) {
        int n = first.length * stride;
        int step = stride == 3 ? 1 : stride;
        int[] sources = new int[n];
        int[] targets = new int[n + 1];
        int runs = 0;
        for (int i = 0; i < n; runs++) {
            int low = source(i, stride);
            int high = low + step - 1;
            int end = i + step;
            for (; end < Math.min(n, i + lanes); end += step) {
                int at = source(end, stride);
                if (Math.max(high, at + step - 1) - Math.min(low, at) >= window) {
                    break;
                }
                low = Math.min(low, at);
                high = Math.max(high, at + step - 1);
            }
            sources[runs] = low;
            targets[runs + 1] = end;
            i = end;
        }
        return new int[][] {Arrays.copyOf(sources, runs), Arrays.copyOf(targets, runs + 1)};
    }
}
