package dev.whirl.graph;

/**
 * One step of a {@link Point} node. It maps the current channels of a pixel, and may read the same pixel of the node's
 * second source, here called b. Where a step speaks of alpha, that is the last channel.
 */
public sealed interface Step {
    /** The number of channels after this step. */
    default int channels(int before) {
        return before;
    }

    /** An affine map of the current channels or, if it has more inputs than those, of them followed by b's. */
    record Linear(ColorMatrix matrix) implements Step {
        @Override
        public int channels(int before) {
            return matrix.outputs();
        }
    }

    /** Limits every channel. */
    record Clamp(float low, float high) implements Step {}

    /** The first {@code count} channels become 255·(v / 255)^exponent, or 0 where v is not above 0. */
    record Power(int count, float exponent) implements Step {}

    /** The first {@code count} channels become 255 where they are above {@code level}, and otherwise 0. */
    record Threshold(int count, float level) implements Step {}

    /**
     * Channel c becomes channel c of a one-row table at position v, for as many channels as the table has. The position
     * is clamped to the table, and interpolated linearly.
     */
    record Curve(Keep table) implements Step {}

    /**
     * The first three channels are a position in a cube of side n, clamped and interpolated trilinearly, and become the
     * colour there. The table has three channels, n columns and n² rows: (i, j, k) is at column i of row j + n·k.
     */
    record Cube(Keep table) implements Step {}

    /** Multiplies colour by alpha / 255. */
    record Premultiply() implements Step {}

    /** Divides colour by alpha / 255; colour is 0 where alpha is not above {@link #INVISIBLE}. */
    record Unpremultiply() implements Step {
        /** An alpha that rounds to 0 even at 16 bits. */
        public static final float INVISIBLE = 1e-3f;
    }

    /** Multiplies alpha by b's first channel / 255. */
    record ScaleAlpha() implements Step {}

    /** Each channel becomes the length of the vector of it and the same channel of b. */
    record Hypot() implements Step {}

    /**
     * Lays b, premultiplied, over the current channels, which are premultiplied if they have alpha: v·(1 - alpha of b /
     * 255) + b. It has the same colour channels, and always alpha.
     */
    record Over() implements Step {}

    /** Moves each channel towards the same channel of b, by a weight that depends on where the pixel is. */
    record Towards(Field weight) implements Step {}
}
