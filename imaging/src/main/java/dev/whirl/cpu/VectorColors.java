package dev.whirl.cpu;

import static dev.whirl.cpu.Exact.FLOAT;
import static dev.whirl.cpu.Lanes.FLOATS;
import static dev.whirl.cpu.Lanes.LANES;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;

import jdk.incubator.vector.FloatVector;

/** The Vector API loop that maps three rows of floats at once. */
final class VectorColors {
    private static final Primer MATRIX = new Primer(64);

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
            FLOAT.cast(z.fma(a2, y.fma(a1, x.fma(a0, a3)))).intoArray(as, i);
            FLOAT.cast(z.fma(b2, y.fma(b1, x.fma(b0, b3)))).intoArray(bs, i);
            FLOAT.cast(z.fma(c2, y.fma(c1, x.fma(c0, c3)))).intoArray(cs, i);
        }
    }
}
