package dev.whirl.tornado.kernel;

import uk.ac.manchester.tornado.api.annotations.Parallel;
import uk.ac.manchester.tornado.api.types.arrays.FloatArray;
import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/** The mix of two pictures, on stored bytes. */
public final class MixKernel {
    /** Words that a thread makes. */
    public static final int ROWS = 4;

    private MixKernel() {}

    /** Runs through three surfaces of one shape as through plain words. Own ints: where each starts. Numbers: t. */
    public static void mixWords(
            IntArray params,
            FloatArray numbers,
            IntArray words,
            IntArray otherWords,
            FloatArray work,
            IntArray out,
            int slot,
            int to,
            int from,
            int other,
            int mode) {
        Job job = new Job(params, slot);
        int rows = job.rows;
        int columns = job.columns;
        float t = numbers.get(job.numbers);
        int target = params.get(job.own);
        int first = params.get(job.own + 1);
        int second = params.get(job.own + 2);
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                int at = j * ROWS * columns + i;
                int w0 = mixed(to, words.get(first + at), otherWords.get(second + at), t);
                int w1 = mixed(to, words.get(first + at + columns), otherWords.get(second + at + columns), t);
                int w2 = mixed(to, words.get(first + at + 2 * columns), otherWords.get(second + at + 2 * columns), t);
                int w3 = mixed(to, words.get(first + at + 3 * columns), otherWords.get(second + at + 3 * columns), t);
                out.set(target + at, w0);
                out.set(target + at + columns, w1);
                out.set(target + at + 2 * columns, w2);
                out.set(target + at + 3 * columns, w3);
                job.stamp(out, i, j);
            }
        }
    }

    private static int mixed(int form, int a, int b, float t) {
        int even = (int) (t * 65536 + 0.5f);
        int alpha = (form & Form.CHANNELS) == 4 ? Surface.shift(form, 3) : -1;
        // A trace of alpha on both sides gives plain t where neither pixel is visible.
        float fromA = (1 - t) * (((a >> alpha) & 255) + 1e-9f);
        float fromB = t * (((b >> alpha) & 255) + 1e-9f);
        int weighed = alpha < 0 ? even : (int) (fromB / (fromA + fromB) * 65536 + 0.5f);
        return mixedByte(a, b, 0, alpha == 0 ? even : weighed)
                | mixedByte(a, b, 8, weighed)
                | mixedByte(a, b, 16, weighed)
                | mixedByte(a, b, 24, alpha == 24 ? even : weighed);
    }

    private static int mixedByte(int a, int b, int shift, int weight) {
        return ((((a >> shift) & 255) * (65536 - weight) + (((b >> shift) & 255) * weight + 32768)) >> 16) << shift;
    }
}
