package dev.whirl.graph;

/**
 * Turns a histogram of 256 columns, one row and one channel into a tone curve of that shape.
 *
 * <p>The rules are plain Java that every engine runs as it is; on a device, TornadoVM compiles them into a kernel of one
 * thread, which saves a trip to the host. They must keep to what kernels allow.
 */
public record Summarize(Planes source, Rule rule) implements SameSize {
    /** The number of levels. */
    public static final int LEVELS = 256;

    /** Which curve to make. */
    public enum Rule {
        /** See {@link #equalize}. */
        EQUALIZE,
        /** See {@link #otsu}. */
        OTSU
    }

    public Summarize {
        if (source.width() != LEVELS || source.height() != 1 || source.channels() != 1) {
            throw new IllegalArgumentException("a histogram has 256 columns, one row and one channel");
        }
    }

    /** In place: spreads the levels in use from 0 to 255 by their cumulative counts. One level alone stays as it is. */
    public static void equalize(float[] counts) {
        float darkest = 0;
        float brighter = 0;
        for (int i = 0; i < LEVELS; i++) {
            float count = counts[i];
            brighter += darkest > 0 ? count : 0;
            darkest = darkest > 0 ? darkest : count;
            counts[i] = brighter;
        }
        for (int i = 0; i < LEVELS; i++) {
            counts[i] = brighter > 0 ? 255 * counts[i] / brighter : i;
        }
    }

    /** In place: 0 up to the first level that best separates two classes by Otsu's measure, and 255 above it. */
    public static void otsu(float[] counts) {
        float total = 0;
        float moment = 0;
        for (int i = 0; i < LEVELS; i++) {
            total += counts[i];
            moment += counts[i] * i;
        }
        float mean = moment / total;
        float below = 0;
        float deviation = 0;
        float best = 0;
        int threshold = 127;
        for (int i = 0; i < LEVELS - 1; i++) {
            below += counts[i];
            deviation += counts[i] * (mean - i);
            float sizes = below * (total - below);
            float separation = sizes > 0 ? deviation * deviation / sizes : 0;
            threshold = separation > best ? i : threshold;
            best = separation > best ? separation : best;
        }
        for (int i = 0; i < LEVELS; i++) {
            counts[i] = i > threshold ? 255 : 0;
        }
    }

    @Override
    public int reachX() {
        return LEVELS;
    }

    @Override
    public int reachY() {
        return 0;
    }
}
