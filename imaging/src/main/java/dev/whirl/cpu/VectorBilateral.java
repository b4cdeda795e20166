package dev.whirl.cpu;

import static dev.whirl.cpu.Exact.FLOAT;
import static dev.whirl.cpu.Lanes.FLOATS;
import static dev.whirl.cpu.Lanes.LANES;
import static dev.whirl.cpu.Lanes.all;
import static dev.whirl.cpu.Lanes.load;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;

/** The bilateral filter's tap loop with every sum in a register. */
final class VectorBilateral {
    /** A float from 512 to 1024 holds, in its mantissa, what it exceeds 512 by: nine whole bits and 14 of fraction. */
    static final float ORIGIN = 512;

    /** Weights stop at 2^-100, which no sum notices, and which keeps slow subnormals out of the products. */
    private static final int LIMIT = Float.floatToRawIntBits(ORIGIN + 100);

    private static final int ONE = Float.floatToRawIntBits(1);

    private VectorBilateral() {}

    static void row(BilateralWindow window, int top) {
        if (window.guided) {
            guided(window, top);
        } else if (window.values.length == 3) {
            color(window, top);
        } else {
            gray(window, top);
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

    private static void color(BilateralWindow window, int top) {
        float[][] red = window.values[0];
        float[][] green = window.values[1];
        float[][] blue = window.values[2];
        float[][] alpha = window.alpha;
        float[] spatial = window.spatialFromOrigin;
        int side = window.side;
        for (int i = 0; i < window.width; i += LANES) {
            FloatVector r = load(red[top + side / 2], i + side / 2);
            FloatVector g = load(green[top + side / 2], i + side / 2);
            FloatVector b = load(blue[top + side / 2], i + side / 2);
            FloatVector total = FloatVector.zero(FLOATS);
            FloatVector sumR = total;
            FloatVector sumG = total;
            FloatVector sumB = total;
            for (int dy = 0; dy < side; dy++) {
                float[] reds = red[top + dy];
                float[] greens = green[top + dy];
                float[] blues = blue[top + dy];
                for (int dx = 0; dx < side; dx++) {
                    FloatVector dr = load(reds, i + dx).sub(r);
                    FloatVector dg = load(greens, i + dx).sub(g);
                    FloatVector db = load(blues, i + dx).sub(b);
                    FloatVector weight = weight(db.fma(db, dg.fma(dg, dr.fma(dr, all(spatial[dy * side + dx])))));
                    if (alpha != null) {
                        weight = weight.mul(load(alpha[top + dy], i + dx));
                    }
                    total = total.add(weight);
                    sumR = dr.fma(weight, sumR);
                    sumG = dg.fma(weight, sumG);
                    sumB = db.fma(weight, sumB);
                }
            }
            FLOAT.cast(total).intoArray(window.totals, i);
            FLOAT.cast(sumR).intoArray(window.sums[0], i);
            FLOAT.cast(sumG).intoArray(window.sums[1], i);
            FLOAT.cast(sumB).intoArray(window.sums[2], i);
        }
    }

    private static void guided(BilateralWindow window, int top) {
        float[][][] guide = window.guide;
        float[][][] values = window.values;
        float[][] alpha = window.alpha;
        float[] spatial = window.spatialFromOrigin;
        int side = window.side;
        int middle = top + side / 2;
        // A grey picture stands for all three channels. As a guide, it then counts once.
        int guideStep = guide.length / 2;
        int valueStep = values.length / 2;
        for (int i = 0; i < window.width; i += LANES) {
            FloatVector r = load(guide[0][middle], i + side / 2);
            FloatVector g = load(guide[guideStep][middle], i + side / 2);
            FloatVector b = load(guide[2 * guideStep][middle], i + side / 2);
            FloatVector total = FloatVector.zero(FLOATS);
            FloatVector sumR = total;
            FloatVector sumG = total;
            FloatVector sumB = total;
            for (int dy = 0; dy < side; dy++) {
                float[] guideR = guide[0][top + dy];
                float[] guideG = guide[guideStep][top + dy];
                float[] guideB = guide[2 * guideStep][top + dy];
                float[] reds = values[0][top + dy];
                float[] greens = values[valueStep][top + dy];
                float[] blues = values[2 * valueStep][top + dy];
                for (int dx = 0; dx < side; dx++) {
                    FloatVector dr = load(guideR, i + dx).sub(r);
                    FloatVector exponent = dr.fma(dr, all(spatial[dy * side + dx]));
                    if (guideStep > 0) {
                        FloatVector dg = load(guideG, i + dx).sub(g);
                        FloatVector db = load(guideB, i + dx).sub(b);
                        exponent = db.fma(db, dg.fma(dg, exponent));
                    }
                    FloatVector weight = weight(exponent);
                    if (alpha != null) {
                        weight = weight.mul(load(alpha[top + dy], i + dx));
                    }
                    total = total.add(weight);
                    sumR = load(reds, i + dx).fma(weight, sumR);
                    sumG = load(greens, i + dx).fma(weight, sumG);
                    sumB = load(blues, i + dx).fma(weight, sumB);
                }
            }
            FLOAT.cast(total).intoArray(window.totals, i);
            FLOAT.cast(sumR).intoArray(window.sums[0], i);
            FLOAT.cast(sumG).intoArray(window.sums[valueStep], i);
            FLOAT.cast(sumB).intoArray(window.sums[2 * valueStep], i);
        }
        PlainBilateral.recentre(window, top);
    }

    private static void gray(BilateralWindow window, int top) {
        float[][] gray = window.values[0];
        float[][] alpha = window.alpha;
        float[] spatial = window.spatialFromOrigin;
        int side = window.side;
        for (int i = 0; i < window.width; i += LANES) {
            FloatVector own = load(gray[top + side / 2], i + side / 2);
            FloatVector total = FloatVector.zero(FLOATS);
            FloatVector sum = total;
            for (int dy = 0; dy < side; dy++) {
                float[] grays = gray[top + dy];
                for (int dx = 0; dx < side; dx++) {
                    FloatVector d = load(grays, i + dx).sub(own);
                    FloatVector weight = weight(d.fma(d, all(spatial[dy * side + dx])));
                    if (alpha != null) {
                        weight = weight.mul(load(alpha[top + dy], i + dx));
                    }
                    total = total.add(weight);
                    sum = d.fma(weight, sum);
                }
            }
            FLOAT.cast(total).intoArray(window.totals, i);
            FLOAT.cast(sum).intoArray(window.sums[0], i);
        }
    }
}
