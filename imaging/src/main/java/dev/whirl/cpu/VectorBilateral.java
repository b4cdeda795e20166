package dev.whirl.cpu;

import static dev.whirl.cpu.Lanes.FLOATS;
import static dev.whirl.cpu.Lanes.LANES;
import static dev.whirl.cpu.Lanes.all;
import static dev.whirl.cpu.Lanes.load;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;

/** The bilateral filter's tap loop with every sum in a register. */
final class VectorBilateral {
    private VectorBilateral() {}

    static void row(BilateralWindow window, int corner) {
        if (window.guided) {
            PlainBilateral.row(window, corner);
        } else if (window.values.length == 3) {
            color(window, corner);
        } else {
            gray(window, corner);
        }
    }

    private static FloatVector floats(int[] bits, int at) {
        return load(bits, at).reinterpretAsFloats();
    }

    /** As {@link Exp2#of}. */
    private static FloatVector exp2(FloatVector argument) {
        IntVector bits = argument.reinterpretAsInts().max(Exp2.FLOOR_BITS).lanewise(VectorOperators.LSHL, Exp2.SHIFT);
        FloatVector m = bits.and(Exp2.MANTISSA).or(Exp2.ONE).reinterpretAsFloats();
        FloatVector cubic =
                m.fma(all(Exp2.C3), all(Exp2.C2)).fma(m, all(Exp2.C1)).fma(m, all(Exp2.C0));
        return bits.and(Exp2.EXPONENT).reinterpretAsFloats().mul(cubic);
    }

    private static void color(BilateralWindow window, int corner) {
        int[] red = window.values[0];
        int[] green = window.values[1];
        int[] blue = window.values[2];
        int[] alpha = window.alpha;
        float[] spatial = window.spatial;
        int side = 2 * window.radius + 1;
        int centre = corner + window.radius * (window.pitch + 1);
        for (int i = 0; i < window.width; i += LANES) {
            FloatVector r = floats(red, centre + i);
            FloatVector g = floats(green, centre + i);
            FloatVector b = floats(blue, centre + i);
            FloatVector total = FloatVector.zero(FLOATS);
            FloatVector sumR = total;
            FloatVector sumG = total;
            FloatVector sumB = total;
            for (int k = 0, dx = 0, tap = corner + i; k < side * side; k++) {
                FloatVector dr = floats(red, tap + dx).sub(r);
                FloatVector dg = floats(green, tap + dx).sub(g);
                FloatVector db = floats(blue, tap + dx).sub(b);
                FloatVector weight =
                        exp2(db.neg().fma(db, dg.neg().fma(dg, dr.neg().fma(dr, all(spatial[k])))));
                if (alpha != null) {
                    weight = weight.mul(floats(alpha, tap + dx));
                }
                total = total.add(weight);
                sumR = dr.fma(weight, sumR);
                sumG = dg.fma(weight, sumG);
                sumB = db.fma(weight, sumB);
                if (++dx == side) {
                    dx = 0;
                    tap += window.pitch;
                }
            }
            total.intoArray(window.totals, i);
            sumR.intoArray(window.sums[0], i);
            sumG.intoArray(window.sums[1], i);
            sumB.intoArray(window.sums[2], i);
        }
    }

    private static void gray(BilateralWindow window, int corner) {
        int[] gray = window.values[0];
        int[] alpha = window.alpha;
        float[] spatial = window.spatial;
        int side = 2 * window.radius + 1;
        int centre = corner + window.radius * (window.pitch + 1);
        for (int i = 0; i < window.width; i += LANES) {
            FloatVector own = floats(gray, centre + i);
            FloatVector total = FloatVector.zero(FLOATS);
            FloatVector sum = total;
            for (int k = 0, dx = 0, tap = corner + i; k < side * side; k++) {
                FloatVector d = floats(gray, tap + dx).sub(own);
                FloatVector weight = exp2(d.neg().fma(d, all(spatial[k])));
                if (alpha != null) {
                    weight = weight.mul(floats(alpha, tap + dx));
                }
                total = total.add(weight);
                sum = d.fma(weight, sum);
                if (++dx == side) {
                    dx = 0;
                    tap += window.pitch;
                }
            }
            total.intoArray(window.totals, i);
            sum.intoArray(window.sums[0], i);
        }
    }
}
