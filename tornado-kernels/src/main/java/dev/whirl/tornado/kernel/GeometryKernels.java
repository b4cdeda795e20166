package dev.whirl.tornado.kernel;

import uk.ac.manchester.tornado.api.annotations.Parallel;
import uk.ac.manchester.tornado.api.types.arrays.FloatArray;
import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/** Resampling, moves and warps. */
public final class GeometryKernels {
    /** Rows that a thread of {@link #move} makes. */
    public static final int MOVE_ROWS = 4;

    /** Rows that a thread of {@link #resample} makes. */
    public static final int RESAMPLE_ROWS = 2;

    /** The mode bits of {@link #resample}: which axes have weights. */
    public static final int ACROSS = 1;

    public static final int DOWN = 2;

    private GeometryKernels() {}

    /** One axis's floats: a row of first positions, then a row of weights for each tap. */
    private static final class Table {
        final int start;
        final int outputs;
        final int count;
        final int step;

        Table(IntArray params, int at, int numbers) {
            start = numbers + params.get(at);
            outputs = params.get(at + 1);
            count = params.get(at + 2);
            step = params.get(at + 3);
        }

        float weight(FloatArray numbers, int output, int tap) {
            return numbers.get(start + (tap + 1) * outputs + output);
        }
    }

    /** A weighted pass on one axis or on both. Own ints, for each axis: its table's start, outputs, taps and step. */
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
        Table across = new Table(params, job.own, job.numbers);
        Table down = new Table(params, job.own + 4, job.numbers);
        boolean onX = (mode & ACROSS) != 0;
        boolean onY = (mode & DOWN) != 0;
        int tapsX = onX ? across.count : 1;
        int tapsY = onY ? down.count : 1;
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                int x = job.left + i;
                int upper = j * RESAMPLE_ROWS;
                int lower = Math.min(upper + 1, down.outputs - 1);
                int firstX = onX ? (int) numbers.get(across.start + i) : x;
                int y0 = onY ? (int) numbers.get(down.start + upper) : job.top + upper;
                int y1 = onY ? (int) numbers.get(down.start + lower) : job.top + lower;
                Pixel s0 = new Pixel(0);
                Pixel s1 = new Pixel(0);
                for (int v = 0; v < tapsY; v++) {
                    float w0 = onY ? down.weight(numbers, upper, v) : 1;
                    float w1 = onY ? down.weight(numbers, lower, v) : 1;
                    for (int u = 0; u < tapsX; u++) {
                        float weight = onX ? across.weight(numbers, i, u) : 1;
                        int column = Math.min(firstX + u * across.step, source.right);
                        Pixel tap = new Pixel(0);
                        source.read(words, work, column, y0 + v * down.step, tap);
                        s0.add(tap, weight * w0);
                        source.read(words, work, column, y1 + v * down.step, tap);
                        s1.add(tap, weight * w1);
                    }
                }
                target.write(out, work, x, job.top + upper, s0);
                target.write(out, work, x, job.top + upper + 1, s1);
                job.stamp(out, i, j);
            }
        }
    }

    private static Pixel filled(IntArray words, FloatArray work, Surface source, int x, int y, Pixel fill) {
        int outside = (x - source.left) | (source.right - x) | (y - source.top) | (source.bottom - y);
        Pixel pixel = new Pixel(0);
        source.readNearest(words, work, x, y, pixel);
        pixel.r = either(outside, fill.r, pixel.r);
        pixel.g = either(outside, fill.g, pixel.g);
        pixel.b = either(outside, fill.b, pixel.b);
        pixel.a = either(outside, fill.a, pixel.a);
        return pixel;
    }

    private static float either(int test, float ifNegative, float otherwise) {
        return test < 0 ? ifNegative : otherwise;
    }

    /** Own ints: the source's x at (0, 0), and its change across and down; then the same for y. Numbers: the fill. */
    public static void move(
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
        Pixel fill = new Pixel(numbers, job.numbers);
        int downU = params.get(job.own + 2);
        int downV = params.get(job.own + 5);
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                int x = job.left + i;
                int y = job.top + j * MOVE_ROWS;
                int u = params.get(job.own) + x * params.get(job.own + 1) + y * downU;
                int v = params.get(job.own + 3) + x * params.get(job.own + 4) + y * downV;
                Pixel p0 = filled(words, work, source, u, v, fill);
                Pixel p1 = filled(words, work, source, u + downU, v + downV, fill);
                Pixel p2 = filled(words, work, source, u + 2 * downU, v + 2 * downV, fill);
                Pixel p3 = filled(words, work, source, u + 3 * downU, v + 3 * downV, fill);
                target.write(out, work, x, y, p0);
                target.write(out, work, x, y + 1, p1);
                target.write(out, work, x, y + 2, p2);
                target.write(out, work, x, y + 3, p3);
                job.stamp(out, i, j);
            }
        }
    }

    /** Numbers: the fill, then the nine of the matrix. */
    public static void warp(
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
        Pixel fill = new Pixel(numbers, job.numbers);
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                int x = job.left + i;
                int y = job.top + j;
                float w = row(numbers, job.numbers + 10, x, y);
                float scale = 1 / Math.max(w, 1e-20f);
                float u = Pixel.pick(w, 0, row(numbers, job.numbers + 4, x, y) * scale, -2);
                float v = row(numbers, job.numbers + 7, x, y) * scale;
                u = Math.min(Math.max(u, -2), source.right + 1f);
                v = Math.min(Math.max(v, -2), source.bottom + 1f);
                int column = (int) (u + 2) - 2;
                int row = (int) (v + 2) - 2;
                Pixel above = filled(words, work, source, column, row, fill);
                Pixel below = filled(words, work, source, column, row + 1, fill);
                above.moveTowards(filled(words, work, source, column + 1, row, fill), u - column);
                below.moveTowards(filled(words, work, source, column + 1, row + 1, fill), u - column);
                above.moveTowards(below, v - row);
                target.write(out, work, x, y, above);
                job.stamp(out, i, j);
            }
        }
    }

    private static float row(FloatArray numbers, int at, int x, int y) {
        return numbers.get(at) * x + (numbers.get(at + 1) * y + numbers.get(at + 2));
    }
}
