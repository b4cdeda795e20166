package dev.whirl.cpu;

import java.util.Arrays;

/**
 * The bilateral filter's tap loop as passes over a row, each short enough for C2 to vectorise. It does so only where all
 * arrays share an index, so each tap is first copied to the start of an array.
 */
final class PlainBilateral {
    /** The weights, then for a guide and for values: three rows of taps and three of centres. */
    static final int SPARE_ROWS = 13;

    private static final int GUIDE = 1;
    private static final int VALUES = 7;
    private static final int CENTRES = 3;

    private PlainBilateral() {}

    static void row(BilateralWindow window, int corner) {
        int n = window.width;
        float[][] rows = window.spare;
        float[][] sums = window.sums;
        float[] weights = rows[0];
        float[] alpha = window.alpha;
        int values = window.guided ? VALUES : GUIDE;
        for (float[] sum : sums) {
            Arrays.fill(sum, 0, n, 0);
        }
        Arrays.fill(window.totals, 0, n, 0);
        copy(window.guide, corner + window.toCentre, rows, GUIDE + CENTRES, n);
        copy(window.values, corner + window.toCentre, rows, values + CENTRES, n);
        for (int k = 0; k < window.side * window.side; k++) {
            int tap = corner + k / window.side * window.pitch + k % window.side;
            copy(window.guide, tap, rows, GUIDE, n);
            if (window.guide.length == 1) {
                exponents(rows[GUIDE], rows[GUIDE + CENTRES], window.spatial[k], weights, n);
            } else {
                exponents(rows, window.spatial[k], weights, n);
            }
            toWeights(weights, n);
            if (alpha != null) {
                System.arraycopy(alpha, tap, rows[VALUES], 0, n);
                RowMath.multiply(weights, rows[VALUES], weights, n);
            }
            if (window.guided) {
                copy(window.values, tap, rows, VALUES, n);
            }
            if (sums.length == 1) {
                add(weights, rows[values], sums[0], window.totals, n);
            } else {
                add(weights, rows, values, sums, window.totals, n);
            }
        }
        for (int c = 0; c < sums.length; c++) {
            recentre(rows[values + CENTRES + c], window.totals, sums[c], n);
        }
    }

    private static void copy(float[][] planes, int at, float[][] rows, int first, int n) {
        for (int c = 0; c < planes.length; c++) {
            System.arraycopy(planes[c], at, rows[first + c], 0, n);
        }
    }

    private static void exponents(float[] taps, float[] centres, float spatial, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            float d = taps[i] - centres[i];
            out[i] = spatial + d * d;
        }
    }

    private static void exponents(float[][] rows, float spatial, float[] out, int n) {
        float[] r = rows[GUIDE];
        float[] g = rows[GUIDE + 1];
        float[] b = rows[GUIDE + 2];
        float[] ownR = rows[GUIDE + CENTRES];
        float[] ownG = rows[GUIDE + CENTRES + 1];
        float[] ownB = rows[GUIDE + CENTRES + 2];
        for (int i = 0; i < n; i++) {
            float dr = r[i] - ownR[i];
            float dg = g[i] - ownG[i];
            float db = b[i] - ownB[i];
            out[i] = (spatial + dr * dr) + (dg * dg + db * db);
        }
    }

    /** Gives 2^-e to within 0.00014, as a cubic to the power of -8: C2 vectorises neither exp nor a float's bits. */
    private static void toWeights(float[] row, int n) {
        for (int i = 0; i < n; i++) {
            float e = row[i];
            float root = 1 + e * (0.08674055f + e * (0.00363887f + e * 0.00014188f));
            float square = root * root;
            float fourth = square * square;
            row[i] = 1 / (fourth * fourth);
        }
    }

    private static void add(float[] weights, float[] taps, float[] sums, float[] totals, int n) {
        for (int i = 0; i < n; i++) {
            float weight = weights[i];
            sums[i] += weight * taps[i];
            totals[i] += weight;
        }
    }

    private static void add(float[] weights, float[][] rows, int first, float[][] sums, float[] totals, int n) {
        float[] r = rows[first];
        float[] g = rows[first + 1];
        float[] b = rows[first + 2];
        float[] sumR = sums[0];
        float[] sumG = sums[1];
        float[] sumB = sums[2];
        for (int i = 0; i < n; i++) {
            float weight = weights[i];
            sumR[i] += weight * r[i];
            sumG[i] += weight * g[i];
            sumB[i] += weight * b[i];
            totals[i] += weight;
        }
    }

    /** Turns sums of taps into sums of their differences from the centres. */
    private static void recentre(float[] centres, float[] totals, float[] sums, int n) {
        for (int i = 0; i < n; i++) {
            sums[i] -= centres[i] * totals[i];
        }
    }
}
