package dev.whirl.io.jpeg;

import java.util.Arrays;

/** A row of blocks being encoded: its samples, and then its quantised coefficients. */
final class BlockRow {
    /** 0 for luma, then Cb and Cr. */
    final int component;

    /** For each place in zigzag order, that coefficient of every block. */
    final int[][] values;

    private final Dct dct;

    /** For each block, a bit for each coefficient that is not zero: the first 32, then the rest. */
    private final int[][] sets;

    BlockRow(int component, int blocks) {
        this.component = component;
        this.values = new int[64][blocks];
        this.dct = new Dct(blocks);
        this.sets = new int[2][blocks];
    }

    float[] samples(int y) {
        return dct.rows[y];
    }

    void quantise(int[] steps) {
        dct.forward();
        Arrays.fill(sets[0], 0);
        Arrays.fill(sets[1], 0);
        for (int k = 0; k < 64; k++) {
            divide(dct.coefficients(k), dct.start(k), 1f / steps[Dct.ZIGZAG[k]], values[k]);
            mark(values[k], sets[k / 32], k % 32);
        }
    }

    private static void divide(float[] in, int from, float factor, int[] out) {
        for (int i = 0; i < out.length; i++) {
            out[i] = Dct.round(in[from + i] * factor);
        }
    }

    private static void mark(int[] values, int[] set, int bit) {
        for (int i = 0; i < set.length; i++) {
            set[i] |= ((values[i] | -values[i]) >>> 31) << bit;
        }
    }

    /** The set of a block's coefficients that are not zero. */
    long nonZero(int block) {
        return (long) sets[1][block] << 32 | Integer.toUnsignedLong(sets[0][block]);
    }
}
