package dev.whirl.tornado.kernel;

import uk.ac.manchester.tornado.api.annotations.Parallel;
import uk.ac.manchester.tornado.api.types.arrays.FloatArray;
import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/** Convolution, minimum, maximum and the box mean. Edges repeat. */
public final class WindowKernels {
    /** Rows of one column that a thread of {@link #window} makes. */
    public static final int ROWS = 4;

    /** The modes of {@link #window}. */
    public static final int WEIGHTED = 0;

    public static final int MINIMUM = 1;
    public static final int MAXIMUM = 2;

    /** Added to a mode: x and y change places, so a thread makes pixels of one row. It suits a window that is wide and low. */
    public static final int SIDEWAYS = 4;

    private WindowKernels() {}

    private static void read(IntArray words, FloatArray work, Surface source, int mode, int x, int y, Pixel into) {
        source.readNearest(words, work, mode < SIDEWAYS ? x : y, mode < SIDEWAYS ? y : x, into);
    }

    private static void write(IntArray out, FloatArray work, Surface target, int mode, int x, int y, Pixel pixel) {
        target.write(out, work, mode < SIDEWAYS ? x : y, mode < SIDEWAYS ? y : x, pixel);
    }

    private static void fold(int mode, Pixel sofar, Pixel tap, float weight) {
        if (mode == WEIGHTED) {
            sofar.add(tap, weight);
        } else if (mode == MINIMUM) {
            sofar.setMin(sofar, tap);
        } else {
            sofar.setMax(sofar, tap);
        }
    }

    /** A weighted sum, minimum or maximum. Own ints: the reach across and down. Numbers: weights, column by column. */
    public static void window(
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
        int reachX = params.get(job.own);
        int reachY = params.get(job.own + 1);
        int kind = mode % SIDEWAYS;
        float start = kind == WEIGHTED ? 0 : kind == MINIMUM ? 3e38f : -3e38f;
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                int x = mode < SIDEWAYS ? job.left + i : job.top + j;
                int y = mode < SIDEWAYS ? job.top + j * ROWS : job.left + i * ROWS;
                Pixel s0 = new Pixel(start);
                Pixel s1 = new Pixel(start);
                Pixel s2 = new Pixel(start);
                Pixel s3 = new Pixel(start);
                for (int dx = 0; dx <= 2 * reachX; dx++) {
                    int column = x + dx - reachX;
                    Pixel t0 = new Pixel(0);
                    Pixel t1 = new Pixel(0);
                    Pixel t2 = new Pixel(0);
                    read(words, work, source, mode, column, y - reachY, t0);
                    read(words, work, source, mode, column, y - reachY + 1, t1);
                    read(words, work, source, mode, column, y - reachY + 2, t2);
                    for (int dy = 0; dy <= 2 * reachY; dy++) {
                        Pixel t3 = new Pixel(0);
                        read(words, work, source, mode, column, y - reachY + 3 + dy, t3);
                        float weight = kind == WEIGHTED ? numbers.get(job.numbers + dx * (2 * reachY + 1) + dy) : 0;
                        fold(kind, s0, t0, weight);
                        fold(kind, s1, t1, weight);
                        fold(kind, s2, t2, weight);
                        fold(kind, s3, t3, weight);
                        t0.carry(t1);
                        t1.carry(t2);
                        t2.carry(t3);
                    }
                }
                write(out, work, target, mode, x, y, s0);
                write(out, work, target, mode, x, y + 1, s1);
                write(out, work, target, mode, x, y + 2, s2);
                write(out, work, target, mode, x, y + 3, s3);
                job.stamp(out, i, j);
            }
        }
    }

    /** The box mean down columns, by a running sum. Own ints: the radius, and the rows that a thread makes. */
    public static void box(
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
        int radius = params.get(job.own);
        int run = params.get(job.own + 1);
        float weight = 1f / (2 * radius + 1);
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                int x = job.left + i;
                int first = job.top + j * run;
                int last = Math.min(first + run - 1, target.bottom);
                int highest = Math.max(first - radius, source.top);
                int lowest = Math.min(first + radius, source.bottom);
                Pixel mean = new Pixel(0);
                Pixel tap = new Pixel(0);
                for (int y = highest; y <= lowest; y++) {
                    int repeats = (y == highest ? y - first + radius : 0) + (y == lowest ? first + radius - y : 0);
                    source.read(words, work, x, y, tap);
                    mean.add(tap, weight * (repeats + 1));
                }
                for (int y = first; y <= last; y++) {
                    Pixel leaving = new Pixel(0);
                    source.readNearest(words, work, x, y + radius + 1, tap);
                    source.readNearest(words, work, x, y - radius, leaving);
                    target.write(out, work, x, y, mean);
                    tap.add(leaving, -1);
                    mean.add(tap, weight);
                }
                job.stamp(out, i, j);
            }
        }
    }
}
