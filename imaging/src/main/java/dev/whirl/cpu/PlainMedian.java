package dev.whirl.cpu;

/** Medians by selection. Neighbouring windows mostly share their median's neighbourhood, so each starts from the last. */
final class PlainMedian {
    private PlainMedian() {}

    static void row(int[][] rows, int top, int across, int down, int[] out, int n) {
        if (across == 3 && down == 3) {
            ofNine(rows[top], rows[top + 1], rows[top + 2], out, n);
            return;
        }
        int[] window = new int[across * down];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < down; j++) {
                System.arraycopy(rows[top + j], i, window, j * across, across);
            }
            out[i] = select(window, i == 0 ? window[0] : out[i - 1]);
        }
    }

    /** Narrows the candidates to one side of a pivot, with no branch that depends on a sample, until the pivot is it. */
    private static int select(int[] window, int guess) {
        int count = window.length;
        int rank = count / 2;
        for (int pivot = guess; ; pivot = window[count / 2]) {
            int less = 0;
            int greater = 0;
            for (int k = 0; k < count; k++) {
                less += isLess(window[k], pivot);
                greater += isLess(pivot, window[k]);
            }
            if (rank >= less && rank < count - greater) {
                return pivot;
            }
            // Inverting every bit reverses the order.
            int flip = rank < less ? 0 : -1;
            rank -= flip & (count - greater);
            int kept = 0;
            for (int k = 0; k < count; k++) {
                int sample = window[k];
                window[kept] = sample;
                kept += isLess(sample ^ flip, pivot ^ flip);
            }
            count = kept;
        }
    }

    private static int isLess(int a, int b) {
        return (int) (((long) a - b) >>> 63);
    }

    /** The median of nine is the middle one of its columns' greatest low, middle middle and least high. */
    private static void ofNine(int[] top, int[] middle, int[] bottom, int[] out, int n) {
        int[] low = new int[n + 2];
        int[] mid = new int[n + 2];
        int[] high = new int[n + 2];
        for (int i = 0; i < n + 2; i++) {
            low[i] = Math.min(Math.min(top[i], middle[i]), bottom[i]);
            mid[i] = middleOf(top[i], middle[i], bottom[i]);
            high[i] = Math.max(Math.max(top[i], middle[i]), bottom[i]);
        }
        for (int i = 0; i < n; i++) {
            out[i] = middleOf(
                    Math.max(Math.max(low[i], low[i + 1]), low[i + 2]),
                    middleOf(mid[i], mid[i + 1], mid[i + 2]),
                    Math.min(Math.min(high[i], high[i + 1]), high[i + 2]));
        }
    }

    private static int middleOf(int a, int b, int c) {
        return Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
    }
}
