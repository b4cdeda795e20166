package dev.whirl.io.jpeg;

/**
 * The 8x8 cosine transform in Arai, Agui and Nakajima's factoring, which leaves a scale on each coefficient for the
 * quantiser to take up.
 */
final class Dct {
    /** For each place in a scan's order, the index of its coefficient in rows of eight. */
    static final int[] ZIGZAG = zigzag();

    private static final float ROOT_TWO = 1.414213562f;
    private static final float COS_2 = 0.923879533f;
    private static final float COS_6 = 0.382683433f;

    /** A float of this size has no bits left for a fraction, so adding it rounds, and leaves the result in the low bits. */
    private static final float ROUNDER = 0x1.8p23f;

    private Dct() {}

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

    /** The scale on a coefficient: {@link #forward} gives 8 times this too much, and {@link #inverse} wants an eighth of it. */
    static double scale(int index) {
        return scale1d(index / 8) * scale1d(index % 8);
    }

    private static double scale1d(int frequency) {
        return frequency == 0 ? 1 : Math.sqrt(2) * Math.cos(frequency * Math.PI / 16);
    }

    /** To the nearest integer, for values under four million. */
    static int round(float value) {
        return Float.floatToRawIntBits(value + ROUNDER) - Float.floatToRawIntBits(ROUNDER);
    }

    /** Transforms eight values that lie {@code stride} apart, into eight in a row. Two rounds of eight make a block. */
    static void forward(float[] in, int from, int stride, float[] out, int to) {
        float x0 = in[from];
        float x1 = in[from + stride];
        float x2 = in[from + 2 * stride];
        float x3 = in[from + 3 * stride];
        float x4 = in[from + 4 * stride];
        float x5 = in[from + 5 * stride];
        float x6 = in[from + 6 * stride];
        float x7 = in[from + 7 * stride];

        float outer = (x0 + x7) + (x3 + x4);
        float inner = (x1 + x6) + (x2 + x5);
        float outerGap = (x0 + x7) - (x3 + x4);
        float turned = ((x1 + x6) - (x2 + x5) + outerGap) * (ROOT_TWO / 2);
        float low = (x3 - x4) + (x2 - x5);
        float middle = ((x2 - x5) + (x1 - x6)) * (ROOT_TWO / 2);
        float high = (x1 - x6) + (x0 - x7);
        float first = COS_2 * high + COS_6 * low;
        float third = COS_2 * low - COS_6 * high;

        out[to] = outer + inner;
        out[to + 7] = (x0 - x7) + middle - first;
        out[to + 1] = (x0 - x7) + middle + first;
        out[to + 2] = outerGap + turned;
        out[to + 3] = (x0 - x7) - middle - third;
        out[to + 4] = outer - inner;
        out[to + 5] = (x0 - x7) - middle + third;
        out[to + 6] = outerGap - turned;
    }

    /** Transforms back a column of a block, into a row of another. Two rounds of eight make a block. */
    static void inverse(float[] in, int column, float[] out) {
        float f0 = in[column];
        float f7 = in[column + 56];
        float f1 = in[column + 8];
        float f2 = in[column + 16];
        float f3 = in[column + 24];
        float f4 = in[column + 32];
        float f5 = in[column + 40];
        float f6 = in[column + 48];

        float turned = (f2 - f6) * ROOT_TWO - (f2 + f6);
        float even0 = (f0 + f4) + (f2 + f6);
        float even1 = (f0 - f4) + turned;
        float even2 = (f0 - f4) - turned;
        float even3 = (f0 + f4) - (f2 + f6);
        float odd0 = (f1 + f7) + (f5 + f3);
        float odd1 = 2 * COS_2 * (f1 - f7) - 2 * COS_6 * (f5 - f3) - odd0;
        float odd2 = ((f1 + f7) - (f5 + f3)) * ROOT_TWO - odd1;
        float odd3 = 2 * COS_6 * (f1 - f7) + 2 * COS_2 * (f5 - f3) - odd2;

        int to = 8 * column;
        out[to] = even0 + odd0;
        out[to + 7] = even0 - odd0;
        out[to + 1] = even1 + odd1;
        out[to + 2] = even2 + odd2;
        out[to + 3] = even3 + odd3;
        out[to + 4] = even3 - odd3;
        out[to + 5] = even2 - odd2;
        out[to + 6] = even1 - odd1;
    }
}
