package dev.whirl.cpu;

import dev.whirl.Layout;
import dev.whirl.graph.Step;

/**
 * The loops of {@link ByteBox} for one kind of pixel, in plain Java; {@link VectorBoxLoops} overrides them. With alpha,
 * they sum each colour times alpha, and alpha times 255.
 */
class BoxLoops {
    /** A mean of alpha times 255 that hides all colour. */
    static final float INVISIBLE = 255 * Step.Unpremultiply.INVISIBLE;

    /** The rows that {@link #addMany} takes. */
    static final int MANY = 8;

    final int stride;

    /** Where alpha lies in a pixel, or -1. */
    final int alpha;

    /** Whether the last of four samples is padding. */
    final boolean padded;

    BoxLoops(Layout layout, int plane) {
        stride = layout.samplesPerPixel(plane);
        alpha = layout.hasAlpha() ? layout.offsetOf(layout.colorChannels()) : -1;
        padded = stride > layout.channels();
    }

    static BoxLoops of(Layout layout, int plane) {
        return Loops.BEST instanceof VectorLoops ? VectorBoxLoops.create(layout, plane) : new BoxLoops(layout, plane);
    }

    /** From {@code at} on, out = gain·sums + timesA·(the row at a) + timesB·(the row at b). */
    void add(int[] sums, int gain, byte[] rows, int a, int timesA, int b, int timesB, int[] out, int at, int n) {
        if (alpha < 0) {
            for (int i = 0; i < n; i++) {
                out[at + i] = gain * sums[at + i] + timesA * (rows[a + i] & 255) + timesB * (rows[b + i] & 255);
            }
            return;
        }
        int pixel = stride;
        int place = alpha;
        int colors = place == 0 ? 1 : 0;
        for (int i = 0; i < n; i += pixel) {
            int weightA = timesA * (rows[a + i + place] & 255);
            int weightB = timesB * (rows[b + i + place] & 255);
            out[at + i + place] = gain * sums[at + i + place] + 255 * (weightA + weightB);
            int c = i + colors;
            out[at + c] = gain * sums[at + c] + weightA * (rows[a + c] & 255) + weightB * (rows[b + c] & 255);
            if (pixel > 2) {
                c++;
                out[at + c] = gain * sums[at + c] + weightA * (rows[a + c] & 255) + weightB * (rows[b + c] & 255);
                c++;
                out[at + c] = gain * sums[at + c] + weightA * (rows[a + c] & 255) + weightB * (rows[b + c] & 255);
            }
        }
    }

    /** From {@code at} on, adds the rows at {@code starts} to the sums. */
    void addMany(byte[] rows, int[] starts, int[] sums, int at, int n) {
        for (int j = 0; j < MANY; j += 2) {
            add(sums, 1, rows, starts[j], 1, starts[j + 1], 1, sums, at, n);
        }
    }

    /** Fills a margin before a row, and as much after it, with its first and last pixel. */
    void extend(int[] row, int margin, int n) {
        for (int c = 0; c < stride; c++) {
            int first = row[margin + c];
            int last = row[margin + n - stride + c];
            for (int i = c; i < margin; i += stride) {
                row[i] = first;
                row[margin + n + i] = last;
            }
        }
    }

    /** Sums each channel along the row, less its {@code shift} low bits. Sums may wrap, as only their differences count. */
    void prefix(int[] in, int shift, int[] out, int n) {
        int half = (1 << shift) >> 1;
        for (int c = 0; c < stride; c++) {
            int sum = 0;
            for (int i = c; i < n; i += stride) {
                sum += (in[i] + half) >> shift;
                out[i] = sum;
            }
        }
    }

    /** The samples of a row, from prefix sums that start one pixel before its first window. */
    void means(int[] prefixes, ByteBox.Window window, float scale, byte[] out, int n) {
        int span = (2 * window.reach() + 1) * stride;
        int outer = window.ends();
        int inner = window.inner() - outer;
        if (alpha >= 0) {
            for (int i = 0; i < n; i += stride) {
                float opacity = (prefixes[i + alpha + span] - prefixes[i + alpha]) * scale;
                float factor = opacity > INVISIBLE ? 255 * scale / opacity : 0;
                out[i + alpha] = level(opacity * (1f / 255));
                int c = i + (alpha == 0 ? 1 : 0);
                out[c] = level((prefixes[c + span] - prefixes[c]) * factor);
                if (stride > 2) {
                    out[c + 1] = level((prefixes[c + 1 + span] - prefixes[c + 1]) * factor);
                    out[c + 2] = level((prefixes[c + 2 + span] - prefixes[c + 2]) * factor);
                }
            }
            return;
        }
        for (int i = 0; i < n; i++) {
            int sum = outer * (prefixes[i + span] - prefixes[i])
                    + inner * (prefixes[i + span - stride] - prefixes[i + stride]);
            out[i] = (byte) (int) (sum * scale + 0.5f);
        }
        for (int i = stride - 1; padded && i < n; i += stride) {
            out[i] = -1;
        }
    }

    /** Rounds a value that is not negative: added to 2^23, it lies in a float's lowest bits. */
    private static byte level(float value) {
        return (byte) Math.min(Float.floatToRawIntBits(value + 0x1p23f) & 0x7fffff, 255);
    }
}
