package dev.whirl.io.jpeg;

/**
 * The 8x8 cosine transform of a whole row of blocks, in Chen's factoring. Each of its steps is one short loop over all the
 * blocks, which the JIT compiles soon and vectorises.
 */
final class Dct {
    /** For each place in a scan's order, the index of its coefficient in rows of eight. */
    static final int[] ZIGZAG = zigzag();

    /** Which of the eight lanes each frequency ends in. */
    private static final int[] LANE = {0, 7, 3, 5, 1, 6, 2, 4};

    /** Each step is its own transpose and the whole is orthonormal, so the inverse is the same steps backwards. */
    private static final Step[] STEPS = {
        new Step(0, 7, 1, 1),
        new Step(1, 6, 1, 1),
        new Step(2, 5, 1, 1),
        new Step(3, 4, 1, 1),
        new Step(0, 3, 1, 1),
        new Step(1, 2, 1, 1),
        new Step(0, 1, cos(4) / 2, cos(4) / 2),
        new Step(3, 2, cos(2) / 2, cos(6) / 2),
        new Step(6, 5, cos(4), cos(4)),
        new Step(7, 6, 1, 1),
        new Step(4, 5, 1, 1),
        new Step(7, 4, cos(1) / 2, cos(7) / 2),
        new Step(6, 5, cos(5) / 2, cos(3) / 2)
    };

    /** More than any sample or coefficient is below zero. */
    private static final int BIAS = 4096;

    /** The eight rows of samples, about zero. */
    final float[][] rows;

    /** Room for a row of samples as whole numbers. */
    final int[] levels;

    /** A lane for each column of a block; in it, all the blocks' values of one row come before those of the next. */
    private final float[][] columns;

    private final int blocks;

    /** Lanes a and b become p·a + q·b and q·a - p·b. */
    private record Step(int a, int b, float p, float q) {}

    Dct(int blocks) {
        this.blocks = blocks;
        this.rows = new float[8][8 * blocks];
        this.levels = new int[8 * blocks];
        this.columns = new float[8][8 * blocks];
    }

    private static float cos(int sixteenths) {
        return (float) Math.cos(sixteenths * Math.PI / 16);
    }

    private static int[] zigzag() {
        int[] order = new int[64];
        for (int diagonal = 0, k = 0; diagonal < 15; diagonal++) {
            for (int i = Math.max(0, diagonal - 7); i <= Math.min(7, diagonal); i++) {
                int row = diagonal % 2 == 0 ? diagonal - i : i;
                order[k++] = 8 * row + diagonal - row;
            }
        }
        return order;
    }

    /** To the nearest integer, in a way that the JIT vectorises. */
    static int round(float value) {
        return (int) (value + (BIAS + 0.5f)) - BIAS;
    }

    /** The array that holds coefficient {@code k}, in zigzag order, of every block, from {@link #start}. */
    float[] coefficients(int k) {
        return columns[LANE[ZIGZAG[k] & 7]];
    }

    int start(int k) {
        return (ZIGZAG[k] >> 3) * blocks;
    }

    /** From the rows, which it spoils, to the coefficients. */
    void forward() {
        run(rows, false);
        for (int i = 0; i < 64; i++) {
            gather(rows[LANE[i >> 3]], i & 7, columns[i & 7], (i >> 3) * blocks);
        }
        run(columns, false);
    }

    /** From the coefficients, which it spoils, to the rows. */
    void inverse() {
        run(columns, true);
        for (int i = 0; i < 64; i++) {
            scatter(columns[i & 7], (i >> 3) * blocks, rows[LANE[i >> 3]], i & 7);
        }
        run(rows, true);
    }

    private void gather(float[] row, int x, float[] column, int start) {
        for (int i = 0; i < blocks; i++) {
            column[start + i] = row[8 * i + x];
        }
    }

    private void scatter(float[] column, int start, float[] row, int x) {
        for (int i = 0; i < blocks; i++) {
            row[8 * i + x] = column[start + i];
        }
    }

    private static void run(float[][] lanes, boolean backwards) {
        for (int i = 0; i < STEPS.length; i++) {
            Step step = STEPS[backwards ? STEPS.length - 1 - i : i];
            mix(lanes[step.a], lanes[step.b], step.p, step.q);
        }
    }

    private static void mix(float[] a, float[] b, float p, float q) {
        for (int i = 0; i < a.length; i++) {
            float x = a[i];
            float y = b[i];
            a[i] = p * x + q * y;
            b[i] = q * x - p * y;
        }
    }
}
