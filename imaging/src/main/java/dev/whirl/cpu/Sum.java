package dev.whirl.cpu;

/** The terms of a weighted sum of rows, gathered for {@link Loops#sum}. */
final class Sum {
    final float[][] rows;
    final int[] offsets;
    final float[] weights;
    final int length;

    /** Two rows that the plain loops may overwrite. */
    final float[][] spare;

    int count;

    /** For up to {@code terms} rows of {@code length} samples. */
    Sum(int terms, int length, Scratch scratch) {
        this.rows = new float[terms][];
        this.offsets = new int[terms];
        this.weights = new float[terms];
        this.length = length;
        this.spare = scratch.rows(2, length);
    }

    void clear() {
        count = 0;
    }

    /** Adds weight · row[offset + i] to each sample i. */
    void add(float[] row, int offset, float weight) {
        if (weight != 0) {
            rows[count] = row;
            offsets[count] = offset;
            weights[count++] = weight;
        }
    }

    /** Writes the sum plus a constant to a row that is not one of its terms. */
    void into(float[] out, float constant) {
        Loops.BEST.sum(this, constant, out);
    }
}
