package dev.whirl.cpu;

/**
 * The terms of a weighted sum of rows that lie in one array. Two taps at mirrored places with the same weight make a pair,
 * which is added before it is weighed.
 */
final class Terms {
    /** Where each term starts: two for each pair, and then the single ones. */
    final int[] starts;

    /** Each term's weight, at the index of its first start. */
    final float[] weights;

    /** For each start, the number of its tap. */
    final int[] taps;

    final Group group = new Group(this);

    /** How many of the starts belong to pairs. */
    int paired;

    int count;

    Terms(int most) {
        starts = new int[most];
        weights = new float[most];
        taps = new int[most];
    }

    /** Takes {@code n} weights from {@code from} on, times a factor, and leaves out zeros. The starts are still to be set. */
    Terms weigh(float[] all, int from, int n, float factor) {
        count = 0;
        for (int k = 0; k < n / 2; k++) {
            if (all[from + k] == all[from + n - 1 - k]) {
                add(k, all[from + k] * factor);
                add(n - 1 - k, all[from + k] * factor);
            }
        }
        paired = count;
        for (int k = 0; k < n; k++) {
            if (2 * k == n - 1 || all[from + k] != all[from + n - 1 - k]) {
                add(k, all[from + k] * factor);
            }
        }
        return this;
    }

    /** The sum of the magnitudes of the taps' weights. */
    float magnitude() {
        float sum = 0;
        for (int k = 0; k < count; k++) {
            sum += Math.abs(weights[k]);
        }
        return sum;
    }

    /** Adds a single term. */
    void add(int tap, float weight) {
        if (weight != 0) {
            taps[count] = tap;
            weights[count++] = weight;
        }
    }
}
