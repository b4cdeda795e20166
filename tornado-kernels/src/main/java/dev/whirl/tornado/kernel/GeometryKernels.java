package dev.whirl.tornado.kernel;

import uk.ac.manchester.tornado.api.annotations.Parallel;
import uk.ac.manchester.tornado.api.math.TornadoMath;
import uk.ac.manchester.tornado.api.types.arrays.FloatArray;
import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/** Moves and warps. */
public final class GeometryKernels {
    /** Rows that a thread makes. */
    public static final int ROWS = 4;

    private GeometryKernels() {}

    /** A thread's pixels on their way: as words where the target takes those as they are, which saves converting them. */
    private static final class Load {
        private final Pixel pixel = new Pixel(0);
        private final int word;

        Load(IntArray words, FloatArray work, Surface source, int x, int y, Pixel fill, int fillWord) {
            int outside = (x - source.left) | (source.right - x) | (y - source.top) | (source.bottom - y);
            int column = Math.min(Math.max(x, source.left), source.right);
            int row = Math.min(Math.max(y, source.top), source.bottom);
            int stored = source.samples() > 0 ? words.get(row * source.pitch + source.origin + column) : 0;
            word = outside < 0 ? fillWord : stored;
            if (source.samples() > 0) {
                source.decode(stored, pixel);
            } else {
                source.read(words, work, column, row, pixel);
            }
            pixel.setIf(Sign.of(outside), -1, fill);
        }

        void write(IntArray out, FloatArray work, Surface target, Surface source, int x, int y) {
            if (target.takesWordsOf(source)) {
                target.writeWord(out, work, x, y, word, source);
            } else {
                target.write(out, work, x, y, pixel);
            }
        }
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
        int fillWord = target.encode(fill);
        int downU = params.get(job.own + 2);
        int downV = params.get(job.own + 5);
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                int x = job.left + i;
                int y = job.top + j * ROWS;
                int u = params.get(job.own) + x * params.get(job.own + 1) + y * downU;
                int v = params.get(job.own + 3) + x * params.get(job.own + 4) + y * downV;
                Load p0 = new Load(words, work, source, u, v, fill, fillWord);
                Load p1 = new Load(words, work, source, u + downU, v + downV, fill, fillWord);
                Load p2 = new Load(words, work, source, u + 2 * downU, v + 2 * downV, fill, fillWord);
                Load p3 = new Load(words, work, source, u + 3 * downU, v + 3 * downV, fill, fillWord);
                p0.write(out, work, target, source, x, y);
                p1.write(out, work, target, source, x, y + 1);
                p2.write(out, work, target, source, x, y + 2);
                p3.write(out, work, target, source, x, y + 3);
                job.stamp(out, i, j);
            }
        }
    }

    /** Takes listed columns and rows of words. Numbers: the source's column for each thread, then its row for each row. */
    public static void pick(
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
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                int column = source.origin + (int) numbers.get(job.numbers + i);
                Pixel listed = new Pixel(numbers, Index.of(job.numbers + columns + j * ROWS), 1);
                int w0 = words.get(((int) listed.r) * source.pitch + column);
                int w1 = words.get(((int) listed.g) * source.pitch + column);
                int w2 = words.get(((int) listed.b) * source.pitch + column);
                int w3 = words.get(((int) listed.a) * source.pitch + column);
                int x = job.left + i;
                int y = job.top + j * ROWS;
                target.writeWord(out, work, x, y, w0, source);
                target.writeWord(out, work, x, y + 1, w1, source);
                target.writeWord(out, work, x, y + 2, w2, source);
                target.writeWord(out, work, x, y + 3, w3, source);
                job.stamp(out, i, j);
            }
        }
    }

    /** The two samples that a position lies between, on one axis. One outside the source weighs 0. */
    private static final class Pair {
        final int first;
        final int second;
        final float ofFirst;
        final float ofSecond;

        Pair(float position, int lowest, int highest) {
            float whole = Math.min(Math.max(TornadoMath.floor(position), (float) lowest), (float) highest);
            first = (int) whole;
            second = Math.min(first + 1, highest);
            ofFirst = Math.max(1 - Math.abs(position - whole), 0);
            ofSecond = Pixel.pick((float) highest, whole, Math.max(position - whole, 0), 0);
        }
    }

    /** Numbers: the fill, then the three rows of the matrix. The mode is 1 unless the last of those is (0, 0, 1). */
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
        Pixel ofU = new Pixel(numbers, job.numbers + 4);
        Pixel ofV = new Pixel(numbers, job.numbers + 7);
        Pixel ofW = new Pixel(numbers, job.numbers + 10);
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                int x = job.left + i;
                int y = job.top + j * ROWS;
                Four results = new Four();
                for (int k = 0; k < ROWS; k++) {
                    float w = mode == 1 ? row(ofW, x, y + k) : 1;
                    float scale = 1 / Math.max(w, 1e-20f);
                    Pair across = new Pair(Pixel.pick(w, 0, row(ofU, x, y + k) * scale, -2), source.left, source.right);
                    Pair down = new Pair(row(ofV, x, y + k) * scale, source.top, source.bottom);
                    Pixel sum = new Pixel(0);
                    addRow(words, work, source, across, down.first, down.ofFirst, sum);
                    addRow(words, work, source, across, down.second, down.ofSecond, sum);
                    source.toLevels(sum);
                    sum.add(fill, 1 - (across.ofFirst + across.ofSecond) * (down.ofFirst + down.ofSecond));
                    results.set(k, sum);
                }
                results.write(out, work, target, x, y);
                job.stamp(out, i, j);
            }
        }
    }

    /** Any word will do for a sample that weighs 0, but a float outside the source may not even be finite. */
    private static void addRow(
            IntArray words, FloatArray work, Surface source, Pair across, int y, float weight, Pixel sum) {
        boolean asWords = source.samples() > 0;
        long at = source.at(across.first, y);
        Pixel tap = new Pixel(0);
        source.readRaw(words, work, at, 0, tap);
        sum.add(tap, across.ofFirst * weight);
        source.readRaw(words, work, asWords ? at : source.at(across.second, y), asWords ? 1 : 0, tap);
        sum.add(tap, across.ofSecond * weight);
    }

    private static float row(Pixel terms, int x, int y) {
        return terms.r * x + (terms.g * y + terms.b);
    }
}
