package dev.whirl.tornado.kernel;

import uk.ac.manchester.tornado.api.annotations.Parallel;
import uk.ac.manchester.tornado.api.types.arrays.FloatArray;
import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/** Work that treats every stored byte alike, and so runs through surfaces of one shape as through plain words. */
public final class StreamKernels {
    /** The words of one row of threads. Every surface's block is a whole number of these. */
    public static final int GRAIN = 1024;

    /** The threads of such a row; each makes four words. */
    public static final int COLUMNS = GRAIN / 4;

    private StreamKernels() {}

    /** The mix of two pictures. Own ints: where the target and each source start. Numbers: t. */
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
                long a = Index.of(first + j * GRAIN + i);
                long b = Index.of(second + j * GRAIN + i);
                long written = Index.of(target + j * GRAIN + i);
                int w0 = mixed(to, words.get((int) a - Index.HEADER), otherWords.get((int) b - Index.HEADER), t);
                int w1 = mixed(
                        to,
                        words.get((int) (a + COLUMNS) - Index.HEADER),
                        otherWords.get((int) (b + COLUMNS) - Index.HEADER),
                        t);
                int w2 = mixed(
                        to,
                        words.get((int) (a + 2 * COLUMNS) - Index.HEADER),
                        otherWords.get((int) (b + 2 * COLUMNS) - Index.HEADER),
                        t);
                int w3 = mixed(
                        to,
                        words.get((int) (a + 3 * COLUMNS) - Index.HEADER),
                        otherWords.get((int) (b + 3 * COLUMNS) - Index.HEADER),
                        t);
                write(out, written, w0, w1, w2, w3);
                job.stamp(out, i, j);
            }
        }
    }

    /** Each byte times a gain, plus an offset. Own ints: where the target and the source start, then those two in 65,536ths. */
    public static void scaleBytes(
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
        int target = params.get(job.own);
        int source = params.get(job.own + 1);
        int gain = params.get(job.own + 2);
        int offset = params.get(job.own + 3) + 32768;
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                long read = Index.of(source + j * GRAIN + i);
                long written = Index.of(target + j * GRAIN + i);
                int w0 = words.get((int) read - Index.HEADER);
                int w1 = words.get((int) (read + COLUMNS) - Index.HEADER);
                int w2 = words.get((int) (read + 2 * COLUMNS) - Index.HEADER);
                int w3 = words.get((int) (read + 3 * COLUMNS) - Index.HEADER);
                write(
                        out,
                        written,
                        scaled(w0, gain, offset),
                        scaled(w1, gain, offset),
                        scaled(w2, gain, offset),
                        scaled(w3, gain, offset));
                job.stamp(out, i, j);
            }
        }
    }

    /** Each byte through a table, a word for each level. Own ints: where the target, the source and the table start. */
    public static void lookUpBytes(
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
        int target = params.get(job.own);
        int source = params.get(job.own + 1);
        // The mask tells the compiler that no index is negative, which shortens each address.
        int table = params.get(job.own + 2) & 0xfffffff;
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                long read = Index.of(source + j * GRAIN + i);
                int w0 = lookedUp(words.get((int) read - Index.HEADER), words, table);
                int w1 = lookedUp(words.get((int) (read + COLUMNS) - Index.HEADER), words, table);
                int w2 = lookedUp(words.get((int) (read + 2 * COLUMNS) - Index.HEADER), words, table);
                int w3 = lookedUp(words.get((int) (read + 3 * COLUMNS) - Index.HEADER), words, table);
                write(out, Index.of(target + j * GRAIN + i), w0, w1, w2, w3);
                job.stamp(out, i, j);
            }
        }
    }

    private static int lookedUp(int word, IntArray words, int start) {
        return words.get(start + (word & 255))
                + words.get(start + ((word >> 8) & 255)) * 0x100
                + words.get(start + ((word >> 16) & 255)) * 0x10000
                + (words.get(start + ((word >> 24) & 255)) << 24);
    }

    private static void write(IntArray out, long at, int w0, int w1, int w2, int w3) {
        out.set((int) at - Index.HEADER, w0);
        out.set((int) (at + COLUMNS) - Index.HEADER, w1);
        out.set((int) (at + 2 * COLUMNS) - Index.HEADER, w2);
        out.set((int) (at + 3 * COLUMNS) - Index.HEADER, w3);
    }

    private static int scaled(int word, int gain, int offset) {
        return (inThirdByte(word & 255, gain, offset) >> 16)
                | ((inThirdByte((word >> 8) & 255, gain, offset) >> 8) & 0xff00)
                | (inThirdByte((word >> 16) & 255, gain, offset) & 0xff0000)
                | ((inThirdByte((word >> 24) & 255, gain, offset) << 8) & 0xff000000);
    }

    private static int inThirdByte(int sample, int gain, int offset) {
        return Math.min(Math.max(sample * gain + offset, 0), 0xffffff);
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
