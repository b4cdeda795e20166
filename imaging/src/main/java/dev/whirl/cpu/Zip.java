package dev.whirl.cpu;

/**
 * Interleaves sixteen rows into one array and back: sample i of row r lies at 16·i + r. A pass along the rows then works
 * on whole vectors, one lane for each row, with no gathers.
 */
final class Zip {
    static final int ROWS = 16;

    private static final int WAYS = 4;

    private final float[][] quarters;
    private final float[][] four = new float[WAYS][];
    private final float[] unused;
    private final float[] zipped;
    private final int length;

    /** For rows of {@code length} samples. */
    Zip(int length, Scratch scratch) {
        this.length = Math.ceilDiv(length, ROWS) * ROWS;
        this.quarters = scratch.rows(WAYS, WAYS * this.length);
        this.unused = scratch.floats(this.length);
        this.zipped = scratch.floats(ROWS * this.length);
    }

    float[] zipped() {
        return zipped;
    }

    /** Fills {@link #zipped} from the rows starting at {@code first}; lanes past the last row repeat it. */
    void zip(float[][] rows, int first) {
        for (int k = 0; k < WAYS; k++) {
            for (int m = 0; m < WAYS; m++) {
                four[m] = rows[Math.min(first + WAYS * m + k, rows.length - 1)];
            }
            Loops.BEST.zip(four, quarters[k], length);
        }
        Loops.BEST.zip(quarters, zipped, WAYS * length);
    }

    /** Spreads {@link #zipped} over the rows starting at {@code first}; lanes past the last row are dropped. */
    void unzip(float[][] rows, int first) {
        Loops.BEST.unzip(zipped, quarters, WAYS * length);
        for (int k = 0; k < WAYS; k++) {
            for (int m = 0; m < WAYS; m++) {
                int row = first + WAYS * m + k;
                four[m] = row < rows.length ? rows[row] : unused;
            }
            Loops.BEST.unzip(quarters[k], four, length);
        }
    }
}
