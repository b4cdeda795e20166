package dev.whirl.io.jpeg;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One channel of a picture being decoded. Its memory is taken a row of blocks at a time, as the data arrive. */
final class Component {
    final int id;

    /** Its blocks across and down in one MCU. */
    final int across;

    final int down;
    final int quantisation;
    final int width;
    final int height;

    /** The last DC value, from which the next is coded. */
    int predictor;

    /** Its blocks in one row, padded to whole MCUs. */
    final int blocks;

    private final short[] @Nullable [] coefficients;
    private final byte[] @Nullable [] samples;
    private int @Nullable [] steps;

    /**
     * A component of {@code width} by {@code height} samples, in a picture of so many MCUs.
     *
     * @param sampling the blocks across an MCU in the high four bits, and those down in the low four
     */
    Component(int id, int sampling, int quantisation, int width, int height, int mcusAcross, int mcusDown) {
        this.id = id;
        this.across = sampling >> 4;
        this.down = sampling & 15;
        this.quantisation = quantisation;
        this.width = width;
        this.height = height;
        this.blocks = mcusAcross * across;
        this.coefficients = new short[mcusDown * down][];
        this.samples = new byte[mcusDown * down][];
    }

    /** Takes the quantisation table that is in force at its first scan. */
    void begin(int[] table) {
        steps = steps == null ? table.clone() : steps;
    }

    boolean isBegun() {
        return steps != null;
    }

    int blockRows() {
        return coefficients.length;
    }

    /** A row of blocks: coefficient k, in zigzag order, of block i is at k·blocks + i. */
    short[] coefficients(int blockRow) {
        short[] row = coefficients[blockRow];
        if (row == null) {
            row = new short[64 * blocks];
            coefficients[blockRow] = row;
        }
        return row;
    }

    /** Turns a row of blocks into samples; its array of coefficients, zeroed, serves row {@code next} if there is one. */
    void transform(int blockRow, int next, Dct dct) {
        short[] row = coefficients(blockRow);
        for (int k = 0; k < 64; k++) {
            scale(row, k * blocks, Objects.requireNonNull(steps)[k], dct.coefficients(k), dct.start(k));
        }
        dct.inverse();
        byte[] out = new byte[64 * blocks];
        for (int y = 0; y < 8; y++) {
            round(dct.rows[y], dct.levels);
            store(dct.levels, out, start(y));
        }
        samples[blockRow] = out;
        coefficients[blockRow] = null;
        if (next < coefficients.length) {
            Arrays.fill(row, (short) 0);
            coefficients[next] = row;
        }
    }

    private void scale(short[] row, int from, float step, float[] out, int to) {
        for (int i = 0; i < blocks; i++) {
            out[to + i] = row[from + i] * step;
        }
    }

    private static void round(float[] row, int[] levels) {
        for (int x = 0; x < row.length; x++) {
            levels[x] = Math.max(0, Math.min(255, (int) (row[x] + 128.5f)));
        }
    }

    private static void store(int[] levels, byte[] out, int to) {
        for (int x = 0; x < levels.length; x++) {
            out[to + x] = (byte) levels[x];
        }
    }

    /** The array that holds a row of samples, from {@link #start}. */
    byte[] samples(int y) {
        return Objects.requireNonNull(samples[y >> 3]);
    }

    int start(int y) {
        return (y & 7) * 8 * blocks;
    }
}
