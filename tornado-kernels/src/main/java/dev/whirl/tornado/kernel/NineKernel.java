package dev.whirl.tornado.kernel;

import uk.ac.manchester.tornado.api.annotations.Parallel;
import uk.ac.manchester.tornado.api.types.arrays.FloatArray;
import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/** Convolution over three by three. Edges repeat. */
public final class NineKernel {
    /** Rows of one column that a thread makes. */
    public static final int ROWS = 4;

    private NineKernel() {}

    /** A weighted sum of three by three or, if the mode is 1, the length of two such. Numbers: the weights, row by row. */
    public static void weighNine(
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
        Surface target = new Surface(params, job.at + Job.TARGET, to);
        Surface source = new Surface(params, job.at + Job.SOURCE, from);
        Nine first = new Nine(numbers, job.numbers);
        Nine second = new Nine(numbers, job.numbers + 9);
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                int x = job.left + i;
                int y = job.top + j * ROWS;
                Three r0 = new Three(words, work, source, x, y - 1);
                Three r1 = new Three(words, work, source, x, y);
                Three r2 = new Three(words, work, source, x, y + 1);
                Three r3 = new Three(words, work, source, x, y + 2);
                Three r4 = new Three(words, work, source, x, y + 3);
                Three r5 = new Three(words, work, source, x, y + 4);
                Four sums = new Four();
                weigh(first, second, mode, r0, r1, r2, sums.p0);
                weigh(first, second, mode, r1, r2, r3, sums.p1);
                weigh(first, second, mode, r2, r3, r4, sums.p2);
                weigh(first, second, mode, r3, r4, r5, sums.p3);
                sums.writeRaw(out, work, target, source, x, y, ROWS);
                job.stamp(out, i, j);
            }
        }
    }

    private static void weigh(Nine first, Nine second, int mode, Three above, Three level, Three below, Pixel sum) {
        first.add(above, level, below, sum);
        if (mode == 1) {
            Pixel another = new Pixel(0);
            second.add(above, level, below, another);
            sum.hypot(another);
        }
    }

    /** The raw pixels from x - 1 to x + 1. */
    private static final class Three {
        final Pixel left = new Pixel(0);
        final Pixel middle = new Pixel(0);
        final Pixel right = new Pixel(0);

        Three(IntArray words, FloatArray work, Surface source, int x, int y) {
            if (source.samples() > 0) {
                Five around = new Five(words, source, x, y);
                source.decodeRaw(around.b, left);
                source.decodeRaw(around.c, middle);
                source.decodeRaw(around.d, right);
            } else {
                long at = source.at(x, Math.min(Math.max(y, source.top), source.bottom));
                source.readRaw(words, work, at, -1, left);
                source.readRaw(words, work, at, 0, middle);
                source.readRaw(words, work, at, 1, right);
                left.setIf(x, source.left, middle);
                right.setIf(x, source.right, middle);
            }
        }

        void addTo(Pixel sum, Pixel weights) {
            sum.add(left, weights.r);
            sum.add(middle, weights.g);
            sum.add(right, weights.b);
        }
    }

    private static final class Nine {
        private final Pixel upper;
        private final Pixel middle;
        private final Pixel lower;

        Nine(FloatArray numbers, int start) {
            long at = Index.of(start);
            upper = new Pixel(numbers, at, 1);
            middle = new Pixel(numbers, at + 3, 1);
            lower = new Pixel(numbers, at + 6, 1);
        }

        void add(Three above, Three level, Three below, Pixel sum) {
            above.addTo(sum, upper);
            level.addTo(sum, middle);
            below.addTo(sum, lower);
        }
    }
}
