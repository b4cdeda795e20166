package dev.whirl.cpu;

import static dev.whirl.cpu.Exact.FLOAT;
import static dev.whirl.cpu.Lanes.FLOATS;
import static dev.whirl.cpu.Lanes.LANES;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;

import jdk.incubator.vector.FloatVector;

/**
 * Weighted sums of rows, with several sums in registers so that additions need not wait for each other. No vector passes
 * through a method of ours, as in {@link VectorGathers}.
 */
final class VectorSums {
    private VectorSums() {}

    static void sum(Sum sum, float constant, float[] out) {
        float[][] rows = sum.rows;
        int[] offsets = sum.offsets;
        float[] weights = sum.weights;
        int count = sum.count;
        for (int i = 0; i < sum.length; i += 4 * LANES) {
            FloatVector a = broadcast(FLOATS, constant);
            FloatVector b = a;
            FloatVector c = a;
            FloatVector d = a;
            for (int k = 0; k < count; k++) {
                float[] row = rows[k];
                int at = i + offsets[k];
                FloatVector weight = broadcast(FLOATS, weights[k]);
                a = fromArray(FLOATS, row, at).fma(weight, a);
                b = fromArray(FLOATS, row, at + LANES).fma(weight, b);
                c = fromArray(FLOATS, row, at + 2 * LANES).fma(weight, c);
                d = fromArray(FLOATS, row, at + 3 * LANES).fma(weight, d);
            }
            FLOAT.cast(a).intoArray(out, i);
            FLOAT.cast(b).intoArray(out, i + LANES);
            FLOAT.cast(c).intoArray(out, i + 2 * LANES);
            FLOAT.cast(d).intoArray(out, i + 3 * LANES);
        }
    }

    /** As {@link #sum} over one row at every offset, where C2 can check the bounds once for all taps. */
    static void alongRow(float[] row, float[] weights, float[] out, int n) {
        for (int i = 0; i < n; i += 4 * LANES) {
            FloatVector a = FloatVector.zero(FLOATS);
            FloatVector b = a;
            FloatVector c = a;
            FloatVector d = a;
            for (int k = 0; k < weights.length; k++) {
                FloatVector weight = broadcast(FLOATS, weights[k]);
                a = fromArray(FLOATS, row, i + k).fma(weight, a);
                b = fromArray(FLOATS, row, i + LANES + k).fma(weight, b);
                c = fromArray(FLOATS, row, i + 2 * LANES + k).fma(weight, c);
                d = fromArray(FLOATS, row, i + 3 * LANES + k).fma(weight, d);
            }
            FLOAT.cast(a).intoArray(out, i);
            FLOAT.cast(b).intoArray(out, i + LANES);
            FLOAT.cast(c).intoArray(out, i + 2 * LANES);
            FLOAT.cast(d).intoArray(out, i + 3 * LANES);
        }
    }

    static void band(Band band) {
        float[][] rows = band.rows;
        float[] weights = band.weights;
        int count = band.count;
        for (int i = 0; i < band.length; i += 2 * LANES) {
            FloatVector left0 = FloatVector.zero(FLOATS);
            FloatVector left1 = left0;
            FloatVector left2 = left0;
            FloatVector left3 = left0;
            FloatVector right0 = left0;
            FloatVector right1 = left0;
            FloatVector right2 = left0;
            FloatVector right3 = left0;
            for (int k = 0; k < count; k++) {
                FloatVector left = fromArray(FLOATS, rows[k], i);
                FloatVector right = fromArray(FLOATS, rows[k], i + LANES);
                FloatVector weight = broadcast(FLOATS, weights[Band.SUMS * k]);
                left0 = left.fma(weight, left0);
                right0 = right.fma(weight, right0);
                weight = broadcast(FLOATS, weights[Band.SUMS * k + 1]);
                left1 = left.fma(weight, left1);
                right1 = right.fma(weight, right1);
                weight = broadcast(FLOATS, weights[Band.SUMS * k + 2]);
                left2 = left.fma(weight, left2);
                right2 = right.fma(weight, right2);
                weight = broadcast(FLOATS, weights[Band.SUMS * k + 3]);
                left3 = left.fma(weight, left3);
                right3 = right.fma(weight, right3);
            }
            FLOAT.cast(left0).intoArray(band.out[0], i);
            FLOAT.cast(right0).intoArray(band.out[0], i + LANES);
            FLOAT.cast(left1).intoArray(band.out[1], i);
            FLOAT.cast(right1).intoArray(band.out[1], i + LANES);
            FLOAT.cast(left2).intoArray(band.out[2], i);
            FLOAT.cast(right2).intoArray(band.out[2], i + LANES);
            FLOAT.cast(left3).intoArray(band.out[3], i);
            FLOAT.cast(right3).intoArray(band.out[3], i + LANES);
        }
    }
}
