package dev.whirl.cpu;

import dev.whirl.Rect;
import java.util.Arrays;

/** A row of cells: pixels whose channels lie side by side in four floats, so that one small vector holds a whole pixel. */
final class Cells {
    static final int CELL = 4;

    private final int n;
    private final float[] row;
    private final float[] unused;
    private final float[][] four = new float[CELL][];

    /** For rows of {@code n} pixels. */
    Cells(int n, Scratch scratch) {
        this.n = n;
        this.row = scratch.floats(CELL * n);
        this.unused = scratch.floats(n);
    }

    /** A whole tile as cells, row after row, in one of the scratch's arrays. A cell of zeros follows the last. */
    static float[] of(Tile tile, Scratch scratch) {
        Rect rect = tile.rect();
        int stride = CELL * rect.width();
        int length = Math.multiplyExact(stride, rect.height());
        float[] all = scratch.floats(length);
        Cells cells = new Cells(rect.width(), scratch);
        for (int j = 0; j < rect.height(); j++) {
            cells.zip(tile.pixelRow(rect.y() + j));
            System.arraycopy(cells.row, 0, all, j * stride, stride);
        }
        Arrays.fill(all, length, length + CELL, 0);
        return all;
    }

    float[] row() {
        return row;
    }

    /** Fills the row from up to four channels. */
    void zip(float[][] channels) {
        Loops.BEST.zip(padded(channels, channels[0]), row, n);
    }

    /** Spreads the row over up to four channels. */
    void unzip(float[][] channels) {
        Loops.BEST.unzip(row, padded(channels, unused), n);
    }

    private float[][] padded(float[][] channels, float[] padding) {
        for (int c = 0; c < CELL; c++) {
            four[c] = c < channels.length ? channels[c] : padding;
        }
        return four;
    }
}
