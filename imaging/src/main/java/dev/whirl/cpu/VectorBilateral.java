package dev.whirl.cpu;

import static dev.whirl.cpu.Exact.FLOAT;
import static dev.whirl.cpu.Lanes.FLOATS;
import static dev.whirl.cpu.Lanes.LANES;
import static dev.whirl.cpu.Lanes.all;
import static dev.whirl.cpu.Lanes.load;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;

/**
 * The bilateral filter's tap loop with every sum in a register. The planes lie in one array, so that a single loop takes
 * all the taps. Each loop starts from local copies of the fields, which C2 compiles to faster code.
 */
final class VectorBilateral {
    /** A float from 512 to 1024 holds, in its mantissa, what it exceeds 512 by: nine whole bits and 14 of fraction. */
    private static final float ORIGIN = 512;

    /** Weights stop at 2^-100, which no sum notices, and which keeps slow subnormals out of the products. */
    private static final int LIMIT = Float.floatToRawIntBits(ORIGIN + 100);

    private static final int ONE = Float.floatToRawIntBits(1);

    private final BilateralWindow window;

    /** Row by row, and within a row plane by plane. */
    private final float[] samples;

    /** From one plane to the next. It is an odd number of vectors, which spreads the rows over the cache's sets. */
    private final int next;

    /** For each tap, where it lies from the centre, and {@link #ORIGIN} plus its spatial exponent. */
    private final int[] offsets;

    private final float[] spatial;

    VectorBilateral(BilateralWindow window) {
        this.window = window;
        int side = window.side;
        next = (Math.ceilDiv(window.pitch, LANES) | 1) * LANES;
        samples = window.scratch.floats(Math.multiplyExact(window.planes * next, window.height));
        float[] row = window.scratch.floats(next);
        Arrays.fill(row, window.pitch, next, 0);
        for (int k = 0; k < window.height * window.planes; k++) {
            window.layOut(k % window.planes, k / window.planes, row);
            System.arraycopy(row, 0, samples, k * next, next);
        }
        offsets = window.scratch.ints(side * side);
        spatial = window.scratch.floats(side * side);
        for (int k = 0; k < side * side; k++) {
            offsets[k] = (k / side - side / 2) * window.planes * next + k % side - side / 2;
            spatial[k] = ORIGIN + window.spatial[k];
        }
    }

    void row(int top) {
        int radius = window.side / 2;
        int start = (top + radius) * window.planes * next + radius;
        if (window.guide > 0) {
            guided(start);
            for (int c = 0; c < window.colors; c++) {
                window.recentre(c, samples, start + c * next);
            }
        } else if (window.colors == 3) {
            color(start);
        } else {
            gray(start);
        }
    }

    /**
     * Gives 2^(1 - e) for {@link #ORIGIN} + e, to 1 part in 13,000. Shifted, e lies over a float's exponent and mantissa, and
     * subtracting it from a float's bits scales that float along straight lines; the cubic bends them into the exponential.
     */
    private static FloatVector weight(FloatVector exponent) {
        IntVector e = exponent.reinterpretAsInts().min(LIMIT).lanewise(VectorOperators.LSHL, 9);
        FloatVector m = e.and(0x7fffff).or(ONE).reinterpretAsFloats();
        FloatVector cubic = m.fma(all(-0.0780228f), all(0.6942054f))
                .fma(m, all(-1.5363815f))
                .fma(m, all(2.920049f));
        return cubic.reinterpretAsInts().sub(e).reinterpretAsFloats();
    }

    private void color(int start) {
        float[] samples = this.samples;
        int[] offsets = this.offsets;
        float[] spatial = this.spatial;
        int taps = window.side * window.side;
        int alpha = window.hasAlpha ? window.colors * next : 0;
        int green = next;
        int blue = 2 * next;
        for (int i = 0; i < window.width; i += LANES) {
            FloatVector r = load(samples, start + i);
            FloatVector g = load(samples, start + i + green);
            FloatVector b = load(samples, start + i + blue);
            FloatVector total = FloatVector.zero(FLOATS);
            FloatVector sumR = total;
            FloatVector sumG = total;
            FloatVector sumB = total;
            for (int k = 0; k < taps; k++) {
                int at = start + i + offsets[k];
                FloatVector dr = load(samples, at).sub(r);
                FloatVector dg = load(samples, at + green).sub(g);
                FloatVector db = load(samples, at + blue).sub(b);
                FloatVector weight = weight(db.fma(db, dg.fma(dg, dr.fma(dr, all(spatial[k])))));
                if (alpha > 0) {
                    weight = weight.mul(load(samples, at + alpha));
                }
                total = weight.add(total);
                sumR = dr.fma(weight, sumR);
                sumG = dg.fma(weight, sumG);
                sumB = db.fma(weight, sumB);
            }
            FLOAT.cast(total).intoArray(window.totals, i);
            FLOAT.cast(sumR).intoArray(window.sums[0], i);
            FLOAT.cast(sumG).intoArray(window.sums[1], i);
            FLOAT.cast(sumB).intoArray(window.sums[2], i);
        }
    }

    private void guided(int start) {
        float[] samples = this.samples;
        int[] offsets = this.offsets;
        float[] spatial = this.spatial;
        int taps = window.side * window.side;
        int alpha = window.hasAlpha ? window.colors * next : 0;
        // A grey picture stands for all three channels. As a guide, it then counts once.
        int guide = window.guide * next;
        int guideStep = window.guides / 2 * next;
        int step = window.colors / 2 * next;
        for (int i = 0; i < window.width; i += LANES) {
            FloatVector r = load(samples, start + i + guide);
            FloatVector g = load(samples, start + i + guide + guideStep);
            FloatVector b = load(samples, start + i + guide + 2 * guideStep);
            FloatVector total = FloatVector.zero(FLOATS);
            FloatVector sumR = total;
            FloatVector sumG = total;
            FloatVector sumB = total;
            for (int k = 0; k < taps; k++) {
                int at = start + i + offsets[k];
                FloatVector dr = load(samples, at + guide).sub(r);
                FloatVector exponent = dr.fma(dr, all(spatial[k]));
                if (guideStep > 0) {
                    FloatVector dg = load(samples, at + guide + guideStep).sub(g);
                    FloatVector db = load(samples, at + guide + 2 * guideStep).sub(b);
                    exponent = db.fma(db, dg.fma(dg, exponent));
                }
                FloatVector weight = weight(exponent);
                if (alpha > 0) {
                    weight = weight.mul(load(samples, at + alpha));
                }
                total = weight.add(total);
                sumR = load(samples, at).fma(weight, sumR);
                sumG = load(samples, at + step).fma(weight, sumG);
                sumB = load(samples, at + 2 * step).fma(weight, sumB);
            }
            FLOAT.cast(total).intoArray(window.totals, i);
            FLOAT.cast(sumR).intoArray(window.sums[0], i);
            FLOAT.cast(sumG).intoArray(window.sums[window.colors / 2], i);
            FLOAT.cast(sumB).intoArray(window.sums[window.colors - 1], i);
        }
    }

    private void gray(int start) {
        float[] samples = this.samples;
        int[] offsets = this.offsets;
        float[] spatial = this.spatial;
        int taps = window.side * window.side;
        int alpha = window.hasAlpha ? window.colors * next : 0;
        for (int i = 0; i < window.width; i += LANES) {
            FloatVector own = load(samples, start + i);
            FloatVector total = FloatVector.zero(FLOATS);
            FloatVector sum = total;
            for (int k = 0; k < taps; k++) {
                int at = start + i + offsets[k];
                FloatVector d = load(samples, at).sub(own);
                FloatVector weight = weight(d.fma(d, all(spatial[k])));
                if (alpha > 0) {
                    weight = weight.mul(load(samples, at + alpha));
                }
                total = weight.add(total);
                sum = d.fma(weight, sum);
            }
            FLOAT.cast(total).intoArray(window.totals, i);
            FLOAT.cast(sum).intoArray(window.sums[0], i);
        }
    }
}
