package dev.whirl.cpu;

import dev.whirl.Rect;
import dev.whirl.graph.Box;

/**
 * A box's means along the rows of a whole picture, summed down the columns, from which any tile of the mean of a square
 * follows with no border. Floats hold the sums within blocks of rows, and doubles those of the blocks above.
 */
final class BoxSums {
    static final int BLOCK = Zip.ROWS;

    private final Box across;
    private final int radius;
    private final int width;
    private final int height;

    /** By channel and row: the sum of that row and those above it in its block. */
    private final float[][][] within;

    /** By channel and block: the sum of the blocks above it. */
    private final double[][][] above;

    /** By channel: the last row itself. */
    private final float[][] bottom;

    /** For a pass along rows of a pass down columns with {@code radius}. */
    BoxSums(Box across, int radius) {
        this.across = across;
        this.radius = radius;
        this.width = across.width();
        this.height = across.height();
        this.within = new float[across.channels()][height][];
        this.above = new double[across.channels()][Math.ceilDiv(height, BLOCK)][];
        this.bottom = new float[across.channels()][];
    }

    /** The memory that the sums of a node take. */
    static long bytes(Box node) {
        long row = node.width() + 2L * Scratch.SLACK;
        return row * node.height() * node.channels() * (Float.BYTES * BLOCK + Double.BYTES) / BLOCK;
    }

    /** Takes over the rows of whole blocks of the source. */
    void add(Tile band, Scratch scratch) {
        Rect rect = band.rect();
        Passes.boxInPlace(across.radius(), band, scratch);
        for (int c = 0; c < within.length; c++) {
            if (rect.bottom() == height) {
                bottom[c] = band.row(c, height - 1).clone();
            }
            for (int y = rect.y(); y < rect.bottom(); y++) {
                within[c][y] = band.row(c, y);
                if (y % BLOCK > 0) {
                    add(within[c][y - 1], within[c][y], width);
                }
            }
        }
    }

    /** Sums the blocks of a channel, once all are there. */
    void finish(int channel) {
        double[][] blocks = above[channel];
        blocks[0] = new double[width];
        for (int b = 1; b < blocks.length; b++) {
            blocks[b] = sum(blocks[b - 1], within[channel][b * BLOCK - 1]);
        }
    }

    Tile tile(Rect part, Scratch scratch) {
        Tile result = scratch.tile(part, within.length);
        int n = part.width();
        int x = part.x();
        float weight = 1f / (2 * radius + 1);
        float[] between = scratch.floats(n);
        double[] low = new double[n];
        double[] high = new double[n];
        Sum sum = new Sum(4, n, scratch);
        for (int c = 0; c < within.length; c++) {
            for (int y = part.y(); y < part.bottom(); y++) {
                int before = y - radius - 1;
                int last = Math.min(y + radius, height - 1);
                if (y == part.y() || before % BLOCK == 0 || last % BLOCK == 0) {
                    System.arraycopy(above[c][Math.max(before, 0) / BLOCK], x, low, 0, n);
                    System.arraycopy(above[c][last / BLOCK], x, high, 0, n);
                    difference(high, low, between);
                }
                sum.clear();
                sum.add(between, 0, weight);
                sum.add(within[c][Math.max(before, 0)], x, weight * (before < 0 ? -1 - before : -1));
                sum.add(within[c][last], x, weight);
                sum.add(bottom[c], x, weight * (y + radius - last));
                sum.into(result.row(c, y), 0);
            }
        }
        return result;
    }

    private static void add(float[] row, float[] sums, int n) {
        for (int i = 0; i < n; i++) {
            sums[i] += row[i];
        }
    }

    private static double[] sum(double[] sums, float[] row) {
        double[] out = new double[sums.length];
        for (int i = 0; i < out.length; i++) {
            out[i] = sums[i] + row[i];
        }
        return out;
    }

    private static void difference(double[] high, double[] low, float[] out) {
        for (int i = 0; i < high.length; i++) {
            out[i] = (float) (high[i] - low[i]);
        }
    }
}
