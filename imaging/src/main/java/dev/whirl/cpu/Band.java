package dev.whirl.cpu;

import java.util.Arrays;

/** Four weighted sums of mostly the same rows, gathered for {@link Loops#band}, which then loads each row only once. */
final class Band {
    static final int SUMS = 4;

    final float[][] rows;

    /** For each row, its weight in each of the sums. */
    final float[] weights;

    final float[][] out = new float[SUMS][];

    /** The plain loops take the sums one at a time, through this. */
    final Sum single;

    final int length;
    int count;

    /** For up to {@code terms} rows of {@code length} samples. */
    Band(int terms, int length, Scratch scratch) {
        this.rows = new float[terms][];
        this.weights = new float[SUMS * terms];
        this.length = length;
        this.single = new Sum(terms, length, scratch);
    }

    /** Starts a band of {@code terms} rows, all weighing 0. */
    void clear(int terms) {
        count = terms;
        Arrays.fill(weights, 0, SUMS * terms, 0);
    }

    void weigh(int sum, int row, float weight) {
        weights[SUMS * row + sum] = weight;
    }

    /** Writes the sums of a plane's rows from {@code first} on, to the rows of another from {@code to} on, as far as it has them. */
    void into(float[][] plane, int first, float[][] result, int to) {
        System.arraycopy(plane, first, rows, 0, count);
        for (int k = 0; k < SUMS; k++) {
            out[k] = to + k < result.length ? result[to + k] : single.spare[0];
        }
        Loops.BEST.band(this);
    }
}
