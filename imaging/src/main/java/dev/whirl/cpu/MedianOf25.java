package dev.whirl.cpu;

import java.util.Arrays;

/**
 * Medians of 5 by 5 bytes. Once a window's columns and then its rows are sorted, its median is the middle one of three: the
 * middle of its rising diagonal, the greatest of the diagonal before that, and the least of the one after.
 */
final class MedianOf25 {
    static final int SIDE = 5;

    /** A whole row's sorted columns, for the caller to fill. */
    final Run[] columns;

    private final int padding;
    private final Run[][] windows = new Run[SIDE][];
    private final Run[] before = new Run[SIDE];
    private final Run[] diagonal = new Run[SIDE];
    private final Run[] after = new Run[SIDE];
    private final Run[][] taps = new Run[SIDE][SIDE];
    private final Run[] middle = new Run[SIDE];

    /** For rows of {@code length} bytes with their borders. */
    MedianOf25(int length, int stride, int padding, Scratch scratch) {
        this.padding = padding;
        columns = rows(length, scratch);
        for (int j = 0; j < SIDE; j++) {
            Run column = columns[j];
            Arrays.setAll(taps[j], k -> column.plus(k * stride));
            windows[j] = rows(length, scratch);
            diagonal[j] = windows[j][SIDE - 1 - j];
        }
        for (int j = 0; j < SIDE; j++) {
            // The outer diagonals have four samples, so one counts twice.
            int k = j % (SIDE - 1);
            before[j] = windows[k][SIDE - 2 - k];
            after[j] = windows[k + 1][SIDE - 1 - k];
        }
        Arrays.fill(middle, diagonal[2]);
    }

    private static Run[] rows(int length, Scratch scratch) {
        Run[] rows = new Run[SIDE];
        Arrays.setAll(rows, _ -> Run.spare(length, scratch));
        return rows;
    }

    /** The medians of the windows that start at each of the first {@code n} columns. */
    void write(Run out, int n) {
        for (int j = 0; j < SIDE; j++) {
            VectorRanks.sortFive(taps[j], windows[j], n);
        }
        VectorRanks.sortFive(diagonal, diagonal, n);
        VectorRanks.extreme(before, true, 0, diagonal[1], n);
        VectorRanks.extreme(after, false, 0, diagonal[3], n);
        // The diagonal's ends still lie either side of its middle, so the middle of all five is that of the three.
        VectorRanks.sortFive(diagonal, diagonal, n);
        // The extreme of one row is that row, with the padding set.
        VectorRanks.extreme(middle, false, padding, out, n);
    }
}
