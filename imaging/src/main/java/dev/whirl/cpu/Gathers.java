package dev.whirl.cpu;

import static dev.whirl.cpu.Cells.CELL;
import static dev.whirl.cpu.RowMath.clamp;
import static dev.whirl.cpu.RowMath.lerp;

/**
 * Loops that read or write at computed places, in plain Java; {@link VectorGathers} overrides them. They may use the slack
 * of their arrays as {@link Loops} do. Most work on {@link Cells}.
 */
class Gathers {
    @SuppressWarnings("ClassInitializationDeadlock") // VectorGathers is only ever initialised from here.
    static final Gathers BEST = Loops.BEST instanceof VectorLoops ? new VectorGathers() : new Gathers();

    /** Where a position behind the horizon is put. */
    static final float FAR_OUTSIDE = -1e9f;

    /** Takes the pixels at {@code xs} in row {@code y} through a projective matrix. */
    void project(float[] m, float[] xs, int y, float[] us, float[] vs, int n) {
        project(xs, m[0], m[1] * y + m[2], m[6], m[7] * y + m[8], us, n);
        project(xs, m[3], m[4] * y + m[5], m[6], m[7] * y + m[8], vs, n);
    }

    private static void project(float[] xs, float gain, float offset, float wGain, float wOffset, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            float w = xs[i] * wGain + wOffset;
            out[i] = w > 0 ? (xs[i] * gain + offset) / w : FAR_OUTSIDE;
        }
    }

    /**
     * Splits positions along an axis of {@code length} samples, the first at {@code origin}, into the sample before each
     * and the fraction of the way to the next. The sample's number times {@code stride} is added to {@code places}.
     */
    void locate(
            float[] positions, float scale, int origin, int length, int stride, int[] places, float[] parts, int n) {
        int most = Math.max(length - 2, 0);
        for (int i = 0; i < n; i++) {
            float within = clamp(positions[i] * scale - origin, 0, length - 1);
            int before = Math.min((int) within, most);
            places[i] += before * stride;
            parts[i] = within - before;
        }
    }

    /** The place of the bin nearest to each key, where a pixel's bins lie {@code stride} apart from its first. */
    void nearest(float[] keys, float scale, int bins, int stride, int[] firsts, int[] places, int n) {
        for (int i = 0; i < n; i++) {
            places[i] = firsts[i] + Loops.quantize(keys[i] * scale, bins - 1) * stride;
        }
    }

    /** Interpolates a table of {@code length} entries at each sample. */
    void curve(float[] table, int length, float[] in, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            float position = clamp(in[i], 0, length - 1);
            int below = (int) position;
            out[i] = lerp(table[below], table[Math.min(below + 1, length - 1)], position - below);
        }
    }

    /** Interpolates single samples, between the one {@code offset} from each place and the next. */
    void linear(float[] samples, int[] places, int offset, float[] across, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = lerp(samples[places[i] + offset], samples[places[i] + offset + 1], across[i]);
        }
    }

    /** Interpolates cells, between each place, the next cell, and the two {@code down} from those. */
    void bilinear(float[] cells, int[] places, int down, float[] across, float[] along, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            for (int c = 0; c < CELL; c++) {
                out[CELL * i + c] = square(cells, places[i] + c, down, across[i], along[i]);
            }
        }
    }

    /** As {@link #bilinear}, and then towards the four cells {@code deep} from those. */
    void trilinear(float[] cells, int[] places, int down, int deep, float[][] parts, float[] out, int n) {
        float[] across = parts[0];
        float[] along = parts[1];
        float[] inward = parts[2];
        for (int i = 0; i < n; i++) {
            for (int c = 0; c < CELL; c++) {
                out[CELL * i + c] = lerp(
                        square(cells, places[i] + c, down, across[i], along[i]),
                        square(cells, places[i] + deep + c, down, across[i], along[i]),
                        inward[i]);
            }
        }
    }

    private static float square(float[] cells, int at, int down, float across, float along) {
        return lerp(
                lerp(cells[at], cells[at + CELL], across),
                lerp(cells[at + down], cells[at + down + CELL], across),
                along);
    }

    /** Adds each cell of {@code values} to the cell at its place. */
    void scatter(float[] values, int[] places, float[] sums, int n) {
        for (int i = 0; i < n; i++) {
            for (int c = 0; c < CELL; c++) {
                sums[places[i] + c] += values[CELL * i + c];
            }
        }
    }

    /** Copies the samples of each column of {@link Zip zipped} rows into that column's own array, from {@code at}. */
    void deal(float[] zipped, float[][] columns, int at) {
        for (int x = 0; x < columns.length; x++) {
            System.arraycopy(zipped, x * Zip.ROWS, columns[x], at, Zip.ROWS);
        }
    }
}
