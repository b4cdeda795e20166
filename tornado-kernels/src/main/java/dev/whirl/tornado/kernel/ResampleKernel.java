package dev.whirl.tornado.kernel;

import uk.ac.manchester.tornado.api.annotations.Parallel;
import uk.ac.manchester.tornado.api.types.arrays.FloatArray;
import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/**
 * Weighted passes along rows, down columns, or both with nothing stored between. A thread makes a band: a few outputs of one
 * column. It filters each source row under the band once, and adds it to every output by that output's weight, perhaps 0.
 *
 * <p>Own ints: the taps across and their step; where the table for columns starts in the numbers, its floats for each band,
 * the source rows of a band and their step. The table for rows comes first, in blocks of {@link #BLOCK} outputs: their first
 * source columns, then their weights tap by tap. A band has its first source row, then its outputs' weights row by row.
 */
public final class ResampleKernel {
    public static final int BLOCK = 32;

    /** The most taps across that a thread holds in registers. */
    public static final int HELD = 12;

    /** The low four bits of the mode are the taps across: 0 for no such pass, up to {@link #HELD}, or this for any number. */
    public static final int MANY = 15;

    /** The next four are the outputs of a band, at most 8, or 0 for no pass down columns. */
    public static final int BAND_AT = 4;

    private ResampleKernel() {}

    /** The source rows that a thread has in flight; a band's are a multiple of this. */
    public static int batch(int mode) {
        return mode >> BAND_AT == 0 ? 1 : (mode & MANY) == 0 ? 4 : 2;
    }

    public static void resample(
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
        int held = mode & MANY;
        int band = mode >> BAND_AT;
        int taps = held == MANY ? params.get(job.own) : held;
        int step = params.get(job.own + 1);
        int bands = job.numbers + params.get(job.own + 2);
        int bandFloats = params.get(job.own + 3);
        int depth = band == 0 ? 1 : params.get(job.own + 4);
        int rowStep = params.get(job.own + 5);
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                int table = job.numbers + (i & -BLOCK) * (taps + 1) + (i & (BLOCK - 1));
                int x = held == 0 ? job.left + i : (int) numbers.get(table);
                Twelve weights = new Twelve(numbers, table + BLOCK, BLOCK);
                int own = bands + j * bandFloats;
                int top = band == 0 ? job.top + j : (int) numbers.get(own);
                Four upper = new Four();
                Four lower = new Four();
                for (int v = 0; v < depth; v += batch(mode)) {
                    long shares = Index.of(own + 1 + v * band);
                    for (int k = 0; k < batch(mode); k++) {
                        int y = Math.min(top + (v + k) * rowStep, source.bottom);
                        long at = source.at(x, y);
                        Pixel row = new Pixel(0);
                        if (held == 0) {
                            source.readRaw(words, work, at, 0, row);
                        } else if (held == MANY) {
                            addMany(words, work, source, x, y, step, taps, numbers, table + BLOCK, row);
                        } else {
                            weights.addRow(words, work, source, at, held, row);
                        }
                        if (band == 0) {
                            upper.p0.set(row);
                        } else {
                            long weightsOfRow = shares + (long) k * band;
                            share(row, new Pixel(numbers, weightsOfRow, 1), upper);
                            share(row, new Pixel(numbers, weightsOfRow + 4, 1), lower);
                        }
                    }
                }
                int y = job.top + j * Math.max(band, 1);
                upper.writeRaw(out, work, target, source, job.left + i, y, Math.max(band, 1));
                lower.writeRaw(out, work, target, source, job.left + i, y + 4, band - 4);
                job.stamp(out, i, j);
            }
        }
    }

    /**
     * The same weights down columns at every pixel, and up to {@link #HELD} along rows. A thread walks down a column, and
     * each row's sum across goes into all the outputs that it reaches, which move up one place as they take it. The mode has
     * the taps down in place of a band. Own ints: where the weights down start in the numbers, last tap first, and the rows
     * that a thread makes, which is even.
     */
    public static void convolveBoth(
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
        int across = mode & MANY;
        int down = mode >> BAND_AT;
        Twelve shares = new Twelve(numbers, job.numbers + params.get(job.own), 1);
        int run = params.get(job.own + 1);
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                int table = job.numbers + (i & -BLOCK) * (across + 1) + (i & (BLOCK - 1));
                int x = (int) numbers.get(table);
                Twelve weights = new Twelve(numbers, table + BLOCK, BLOCK);
                int first = job.top + j * run;
                int last = Math.min(first + run - 1, target.bottom);
                Four near = new Four();
                Four middle = new Four();
                Four far = new Four();
                for (int y = first - down + 1; y <= last; y += 2) {
                    Pixel upper = new Pixel(0);
                    Pixel lower = new Pixel(0);
                    int v = y + (down >> 1);
                    weights.addRow(
                            words,
                            work,
                            source,
                            source.at(x, Math.min(Math.max(v, source.top), source.bottom)),
                            across,
                            upper);
                    weights.addRow(
                            words,
                            work,
                            source,
                            source.at(x, Math.min(Math.max(v + 1, source.top), source.bottom)),
                            across,
                            lower);
                    Four done = new Four();
                    shares.push(upper, down, near, middle, far);
                    done.p0.set(near.p0);
                    shares.push(lower, down, near, middle, far);
                    done.p1.set(near.p0);
                    if (y >= first) {
                        done.writeRaw(out, work, target, source, job.left + i, y, 2);
                    }
                }
                job.stamp(out, i, j);
            }
        }
    }

    /** Up to twelve weights. */
    private static final class Twelve {
        private final Pixel first;
        private final Pixel second;
        private final Pixel third;

        Twelve(FloatArray numbers, int start, int step) {
            long at = Index.of(start);
            first = new Pixel(numbers, at, step);
            second = new Pixel(numbers, at + 4L * step, step);
            third = new Pixel(numbers, at + 8L * step, step);
        }

        /** Adds so many taps from an index on. */
        void addRow(IntArray words, FloatArray work, Surface source, long at, int taps, Pixel sum) {
            addFour(words, work, source, at, 0, taps, first, sum);
            addFour(words, work, source, at, 4, taps, second, sum);
            addFour(words, work, source, at, 8, taps, third, sum);
        }

        /** Sum k of so many becomes sum k + 1, plus the row by weight k. */
        void push(Pixel row, int sums, Four near, Four middle, Four far) {
            pushFour(row, sums, first, near, middle.p0);
            pushFour(row, sums - 4, second, middle, far.p0);
            pushFour(row, sums - 8, third, far, new Pixel(0));
        }

        private static void pushFour(Pixel row, int sums, Pixel weights, Four four, Pixel next) {
            pushOne(row, sums, weights.r, four.p0, four.p1);
            pushOne(row, sums - 1, weights.g, four.p1, four.p2);
            pushOne(row, sums - 2, weights.b, four.p2, four.p3);
            pushOne(row, sums - 3, weights.a, four.p3, next);
        }

        private static void pushOne(Pixel row, int sums, float weight, Pixel sum, Pixel next) {
            sum.r = sums > 1 ? row.r * weight + next.r : row.r * weight;
            sum.g = sums > 1 ? row.g * weight + next.g : row.g * weight;
            sum.b = sums > 1 ? row.b * weight + next.b : row.b * weight;
            sum.a = sums > 1 ? row.a * weight + next.a : row.a * weight;
        }
    }

    /** Adds those of the four taps from {@code first} on that there are. */
    private static void addFour(
            IntArray words, FloatArray work, Surface source, long at, int first, int taps, Pixel weights, Pixel sum) {
        Pixel tap = new Pixel(0);
        if (first < taps) {
            source.readRaw(words, work, at, first, tap);
            sum.add(tap, weights.r);
        }
        if (first + 1 < taps) {
            source.readRaw(words, work, at, first + 1, tap);
            sum.add(tap, weights.g);
        }
        if (first + 2 < taps) {
            source.readRaw(words, work, at, first + 2, tap);
            sum.add(tap, weights.b);
        }
        if (first + 3 < taps) {
            source.readRaw(words, work, at, first + 3, tap);
            sum.add(tap, weights.a);
        }
    }

    private static void addMany(
            IntArray words,
            FloatArray work,
            Surface source,
            int x,
            int y,
            int step,
            int taps,
            FloatArray numbers,
            int weights,
            Pixel sum) {
        int whole = step == 1 ? taps & -4 : 0;
        for (int u = 0; u < whole; u += 4) {
            addFour(
                    words,
                    work,
                    source,
                    source.at(x + u, y),
                    0,
                    4,
                    new Pixel(numbers, Index.of(weights + u * BLOCK), BLOCK),
                    sum);
        }
        for (int u = whole; u < taps; u++) {
            Pixel tap = new Pixel(0);
            source.readRaw(words, work, source.at(Math.min(x + u * step, source.right), y), 0, tap);
            sum.add(tap, numbers.get(weights + u * BLOCK));
        }
    }

    private static void share(Pixel row, Pixel weights, Four outputs) {
        outputs.p0.add(row, weights.r);
        outputs.p1.add(row, weights.g);
        outputs.p2.add(row, weights.b);
        outputs.p3.add(row, weights.a);
    }
}
