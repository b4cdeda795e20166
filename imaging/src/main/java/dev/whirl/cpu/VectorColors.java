package dev.whirl.cpu;

import static dev.whirl.cpu.Cells.CELL;
import static dev.whirl.cpu.Lanes.FLOATS;
import static dev.whirl.cpu.Lanes.LANES;
import static jdk.incubator.vector.FloatVector.SPECIES_256;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorShuffle;

/** The Vector API loops that map three rows of floats at once. */
final class VectorColors {
    private static final Primer MATRIX = new Primer(64);
    private static final Primer CUBE = new Primer(512);
    private static final VectorShuffle<Float> OTHER_CELL = VectorShuffle.fromOp(SPECIES_256, i -> i ^ CELL);

    private VectorColors() {}

    /** Each of three results has three weights and then a constant. The terms are added in the order of {@link Sum}. */
    static void matrix(float[] weights, float[][] in, float[][] out, int n) {
        MATRIX.run(n, k -> matrixLoop(weights, in, out, k));
    }

    private static void matrixLoop(float[] weights, float[][] in, float[][] out, int n) {
        if (n == 0) {
            return;
        }
        FloatVector a0 = broadcast(FLOATS, weights[0]);
        FloatVector a1 = broadcast(FLOATS, weights[1]);
        FloatVector a2 = broadcast(FLOATS, weights[2]);
        FloatVector a3 = broadcast(FLOATS, weights[3]);
        FloatVector b0 = broadcast(FLOATS, weights[4]);
        FloatVector b1 = broadcast(FLOATS, weights[5]);
        FloatVector b2 = broadcast(FLOATS, weights[6]);
        FloatVector b3 = broadcast(FLOATS, weights[7]);
        FloatVector c0 = broadcast(FLOATS, weights[8]);
        FloatVector c1 = broadcast(FLOATS, weights[9]);
        FloatVector c2 = broadcast(FLOATS, weights[10]);
        FloatVector c3 = broadcast(FLOATS, weights[11]);
        float[] xs = in[0];
        float[] ys = in[1];
        float[] zs = in[2];
        float[] as = out[0];
        float[] bs = out[1];
        float[] cs = out[2];
        for (int i = 0; i < n; i += LANES) {
            FloatVector x = fromArray(FLOATS, xs, i);
            FloatVector y = fromArray(FLOATS, ys, i);
            FloatVector z = fromArray(FLOATS, zs, i);
            z.fma(a2, y.fma(a1, x.fma(a0, a3))).intoArray(as, i);
            z.fma(b2, y.fma(b1, x.fma(b0, b3))).intoArray(bs, i);
            z.fma(c2, y.fma(c1, x.fma(c0, c3))).intoArray(cs, i);
        }
    }

    /** Whether a vector holds two cells, as {@link #trilinear} needs. */
    static boolean holdsTwoCells() {
        return LANES >= 2 * CELL;
    }

    /** As {@link Gathers#trilinear}, reading each cell together with the next. */
    static void trilinear(float[] cells, int[] places, int down, int deep, float[][] parts, float[] out, int n) {
        CUBE.run(n, k -> trilinearLoop(cells, places, down, deep, parts, out, k));
    }

    private static void trilinearLoop(
            float[] cells, int[] places, int down, int deep, float[][] parts, float[] out, int n) {
        if (n == 0) {
            return;
        }
        float[] across = parts[0];
        float[] along = parts[1];
        float[] inward = parts[2];
        for (int i = 0; i < n; i++) {
            int at = places[i];
            FloatVector w = broadcast(SPECIES_256, inward[i]);
            FloatVector a = fromArray(SPECIES_256, cells, at);
            FloatVector b = fromArray(SPECIES_256, cells, at + down);
            FloatVector above = fromArray(SPECIES_256, cells, at + deep).sub(a).fma(w, a);
            FloatVector below =
                    fromArray(SPECIES_256, cells, at + deep + down).sub(b).fma(w, b);
            FloatVector pair = below.sub(above).fma(broadcast(SPECIES_256, along[i]), above);
            // The second cell of the result is of no use, and the next pixel writes over it.
            pair.rearrange(OTHER_CELL)
                    .sub(pair)
                    .fma(broadcast(SPECIES_256, across[i]), pair)
                    .intoArray(out, CELL * i);
        }
    }
}
