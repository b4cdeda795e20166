package dev.whirl.cpu;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The bilateral filter's tap loop as passes over a row, each short enough for C2 to vectorise. It does so only where all
 * arrays share an index, so the taps stay where they are, and the centres and sums move one place right for each column of
 * the window. What moves in at the left, and what lies beyond the right, is never used.
 */
final class PlainBilateral {
    private final BilateralWindow window;
    private final float[][][] values;
    private final float[][][] guide;
    private final float @Nullable [][] alpha;
    private final float[] weights;

    /** The centres of the guide. */
    private final float[][] own;

    PlainBilateral(BilateralWindow window) {
        this.window = window;
        float[][][] planes = new float[window.planes][][];
        for (int p = 0; p < planes.length; p++) {
            planes[p] = window.scratch.rows(window.height, window.pitch);
            for (int j = 0; j < window.height; j++) {
                window.layOut(p, j, planes[p][j]);
            }
        }
        values = Arrays.copyOf(planes, window.colors);
        guide = Arrays.copyOfRange(planes, window.guide, window.guide + window.guides);
        alpha = window.hasAlpha ? planes[window.colors] : null;
        weights = window.scratch.floats(window.pitch);
        own = window.scratch.rows(window.guides, window.pitch);
    }

    void row(int top) {
        int n = window.pitch;
        int radius = window.side / 2;
        float[][] sums = window.sums;
        float[] totals = window.totals;
        Arrays.fill(totals, 0, n, 0);
        for (float[] sum : sums) {
            Arrays.fill(sum, 0, n, 0);
        }
        for (int c = 0; c < own.length; c++) {
            System.arraycopy(guide[c][top + radius], 0, own[c], 0, n);
            System.arraycopy(own[c], radius, own[c], 0, window.width);
        }
        for (int dx = 0; dx < window.side; dx++) {
            if (dx > 0) {
                move(own, 0, 1, n - 1);
                move(sums, 0, 1, n - 1);
                System.arraycopy(totals, 0, totals, 1, n - 1);
            }
            for (int y = top; y < top + window.side; y++) {
                float spatial = window.spatial[(y - top) * window.side + dx];
                if (own.length == 1) {
                    weigh(guide[0][y], own[0], spatial, weights, n);
                } else {
                    weigh(guide, y, own, spatial, weights, n);
                }
                if (alpha != null) {
                    RowMath.multiply(weights, alpha[y], weights, n);
                }
                if (sums.length == 1) {
                    add(weights, values[0][y], sums[0], totals, n);
                } else {
                    add(weights, values, y, sums, totals, n);
                }
            }
        }
        move(sums, 2 * radius, 0, window.width);
        System.arraycopy(totals, 2 * radius, totals, 0, window.width);
        for (int c = 0; c < sums.length; c++) {
            window.recentre(c, values[c][top + radius], radius);
        }
    }

    private static void move(float[][] rows, int from, int to, int n) {
        for (float[] row : rows) {
            System.arraycopy(row, from, row, to, n);
        }
    }

    private static void weigh(float[] taps, float[] centres, float spatial, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            float d = taps[i] - centres[i];
            out[i] = weight(spatial + d * d);
        }
    }

    private static void weigh(float[][][] guide, int y, float[][] own, float spatial, float[] out, int n) {
        float[] r = guide[0][y];
        float[] g = guide[1][y];
        float[] b = guide[2][y];
        float[] ownR = own[0];
        float[] ownG = own[1];
        float[] ownB = own[2];
        for (int i = 0; i < n; i++) {
            float dr = r[i] - ownR[i];
            float dg = g[i] - ownG[i];
            float db = b[i] - ownB[i];
            out[i] = weight((spatial + dr * dr) + (dg * dg + db * db));
        }
    }

    /** Gives 2^-e to within 0.00014, as a cubic to the power of -8: C2 vectorises neither exp nor a float's bits. */
    private static float weight(float e) {
        float root = 1 + e * (0.08674055f + e * (0.00363887f + e * 0.00014188f));
        float square = root * root;
        float fourth = square * square;
        return 1 / (fourth * fourth);
    }

    private static void add(float[] weights, float[] taps, float[] sums, float[] totals, int n) {
        for (int i = 0; i < n; i++) {
            float weight = weights[i];
            sums[i] += weight * taps[i];
            totals[i] += weight;
        }
    }

    private static void add(float[] weights, float[][][] values, int y, float[][] sums, float[] totals, int n) {
        float[] r = values[0][y];
        float[] g = values[1][y];
        float[] b = values[2][y];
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
}
