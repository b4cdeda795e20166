package dev.whirl.cpu;

import static java.lang.Float.intBitsToFloat;

import java.util.Arrays;

/** The bilateral filter's tap loop as passes over a row, each short enough for C2 to vectorise. */
final class PlainBilateral {
    private PlainBilateral() {}

    static void row(BilateralWindow window, int corner) {
        int n = window.width;
        int side = 2 * window.radius + 1;
        int centre = corner + window.radius * (window.pitch + 1);
        for (float[] sum : window.sums) {
            Arrays.fill(sum, 0, n, 0);
        }
        Arrays.fill(window.totals, 0, n, 0);
        int[][] guide = window.guide;
        int[] alpha = window.alpha;
        float[] weights = window.spare[0];
        for (int k = 0; k < side * side; k++) {
            int tap = corner + k / side * window.pitch + k % side;
            if (guide.length == 1) {
                distances(guide[0], tap, centre, window.spatial[k], weights, n);
            } else {
                distances(guide[0], guide[1], guide[2], tap, centre, window.spatial[k], weights, n);
            }
            exponentials(weights, n);
            if (alpha != null) {
                multiply(alpha, tap, weights, n);
            }
            add(weights, window.totals, n);
            for (int c = 0; c < window.values.length; c++) {
                addDifferences(window.values[c], tap, centre, weights, window.sums[c], n);
            }
        }
    }

    private static void distances(int[] gray, int tap, int centre, float spatial, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            float d = intBitsToFloat(gray[tap + i]) - intBitsToFloat(gray[centre + i]);
            out[i] = spatial - d * d;
        }
    }

    private static void distances(int[] r, int[] g, int[] b, int tap, int centre, float spatial, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            float dr = intBitsToFloat(r[tap + i]) - intBitsToFloat(r[centre + i]);
            float dg = intBitsToFloat(g[tap + i]) - intBitsToFloat(g[centre + i]);
            float db = intBitsToFloat(b[tap + i]) - intBitsToFloat(b[centre + i]);
            out[i] = spatial - dr * dr - dg * dg - db * db;
        }
    }

    private static void exponentials(float[] row, int n) {
        for (int i = 0; i < n; i++) {
            row[i] = Exp2.of(row[i]);
        }
    }

    private static void multiply(int[] alpha, int tap, float[] weights, int n) {
        for (int i = 0; i < n; i++) {
            weights[i] *= intBitsToFloat(alpha[tap + i]);
        }
    }

    private static void add(float[] weights, float[] totals, int n) {
        for (int i = 0; i < n; i++) {
            totals[i] += weights[i];
        }
    }

    private static void addDifferences(int[] values, int tap, int centre, float[] weights, float[] sums, int n) {
        for (int i = 0; i < n; i++) {
            sums[i] += weights[i] * (intBitsToFloat(values[tap + i]) - intBitsToFloat(values[centre + i]));
        }
    }
}
