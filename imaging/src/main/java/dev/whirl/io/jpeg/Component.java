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

    private final int blocks;
    private final short[] @Nullable [] coefficients;
    private final byte[] @Nullable [] samples;
    private float @Nullable [] factors;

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
    void begin(int[] steps) {
        if (factors == null) {
            factors = new float[64];
            for (int k = 0; k < 64; k++) {
                factors[k] = (float) (steps[k] * Dct.scale(Dct.ZIGZAG[k]) / 8);
            }
        }
    }

    boolean isBegun() {
        return factors != null;
    }

    int blockRows() {
        return coefficients.length;
    }

    /** A row of blocks, each of 64 coefficients in zigzag order. */
    short[] coefficients(int blockRow) {
        short[] row = coefficients[blockRow];
        if (row == null) {
            row = new short[64 * blocks];
            coefficients[blockRow] = row;
        }
        return row;
    }

    /** Turns a row of blocks into samples; its array of coefficients, zeroed, serves row {@code next} if there is one. */
    void transform(int blockRow, int next) {
        short[] row = coefficients(blockRow);
        float[] scales = Objects.requireNonNull(factors);
        byte[] out = new byte[64 * blocks];
        float[] block = new float[64];
        float[] turned = new float[64];
        for (int i = 0; i < blocks; i++) {
            transform(row, 64 * i, scales, block, turned);
            store(block, out, 8 * i);
        }
        samples[blockRow] = out;
        coefficients[blockRow] = null;
        if (next < coefficients.length) {
            Arrays.fill(row, (short) 0);
            coefficients[next] = row;
        }
    }

    private static void transform(short[] row, int at, float[] scales, float[] block, float[] turned) {
        int last = 63;
        while (last > 2 && (row[at + last] | row[at + last - 1] | row[at + last - 2] | row[at + last - 3]) == 0) {
            last -= 4;
        }
        Arrays.fill(block, 0);
        int columns = 1;
        for (int k = 0; k <= last; k++) {
            int index = Dct.ZIGZAG[k];
            block[index] = row[at + k] * scales[k];
            columns |= (row[at + k] == 0 ? 0 : 1) << (index & 7);
        }
        block[0] = row[at] * scales[0] + 128;
        for (int column = 0; column < 8; column++) {
            if (((columns >> column) & 1) != 0) {
                Dct.inverse(block, column, turned);
            } else {
                Arrays.fill(turned, 8 * column, 8 * column + 8, 0);
            }
        }
        for (int column = 0; column < 8; column++) {
            Dct.inverse(turned, column, block);
        }
    }

    private void store(float[] block, byte[] out, int left) {
        for (int y = 0, to = left; y < 64; y += 8, to += 8 * blocks) {
            for (int x = 0; x < 8; x++) {
                out[to + x] = (byte) Math.max(0, Math.min(255, Dct.round(block[y + x])));
            }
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
