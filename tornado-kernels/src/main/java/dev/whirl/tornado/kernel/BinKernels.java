package dev.whirl.tornado.kernel;

import dev.whirl.graph.Summarize;
import uk.ac.manchester.tornado.api.annotations.Parallel;
import uk.ac.manchester.tornado.api.types.arrays.FloatArray;
import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/** Histograms and grids. */
public final class BinKernels {
    private BinKernels() {}

    /**
     * Bins for each column of each row of cells; a resampling pass then sums the columns of a cell. Each thread owns its
     * bins, so it needs no atomics and gives the same sums every time. Own ints: the cell's height, the bins, the last
     * row. Numbers: bins per level. The top is in cells.
     */
    public static void splat(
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
        Surface values = new Surface(params, job.at + Job.SECOND, other);
        int height = params.get(job.own);
        int bins = params.get(job.own + 1);
        int bottom = params.get(job.own + 2);
        float scale = numbers.get(job.numbers);
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                int x = job.left + i;
                int cell = job.top + j;
                for (int bin = 0; bin < bins; bin++) {
                    target.write(out, work, x, cell * bins + bin, new Pixel(0));
                }
                int first = target.origin + cell * bins * target.pitch + x;
                int last = Math.min(cell * height + height - 1, bottom);
                for (int y = cell * height; y <= last; y++) {
                    Pixel key = new Pixel(0);
                    Pixel value = new Pixel(1);
                    source.read(words, work, x, y, key);
                    if (other != 0) {
                        key.set(new Pixel(key.r));
                        values.read(otherWords, work, x, y, value);
                    }
                    key.scale(scale, scale);
                    key.clamp(0, bins - 1f);
                    add(work, first, target.pitch, key.r, value.r);
                    if (target.channels > 2) {
                        add(work, first + target.plane, target.pitch, key.g, value.g);
                        add(work, first + 2 * target.plane, target.pitch, key.b, value.b);
                    }
                    if ((to & 1) == 0) {
                        add(work, first + (target.channels - 1) * target.plane, target.pitch, key.a, value.a);
                    }
                }
                job.stamp(out, i, j);
            }
        }
    }

    private static void add(FloatArray work, int first, int pitch, float bin, float value) {
        int at = first + ((int) (bin + 0.5f)) * pitch;
        work.set(at, work.get(at) + value);
    }

    /** Own ints: the bins, and the grid's last column and last row of cells. Numbers: cells per pixel, bins per level. */
    public static void slice(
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
        Surface grid = new Surface(params, job.at + Job.SECOND, other);
        int bins = params.get(job.own);
        float perPixel = numbers.get(job.numbers);
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                int x = job.left + i;
                int y = job.top + j;
                Pixel p = new Pixel(0);
                source.read(words, work, x, y, p);
                Between across = new Between((x + 0.5f) * perPixel - 0.5f, params.get(job.own + 1), 1);
                Between down = new Between((y + 0.5f) * perPixel - 0.5f, params.get(job.own + 2), bins * grid.pitch);
                Between bin = new Between(p.r * numbers.get(job.numbers + 1), bins - 1, grid.pitch);
                p.r = bin.trilinear(work, grid.origin, down, across);
                if (grid.channels > 2) {
                    p.g = bin.trilinear(work, grid.origin + grid.plane, down, across);
                    p.b = bin.trilinear(work, grid.origin + 2 * grid.plane, down, across);
                }
                if ((other & 1) == 0) {
                    p.a = bin.trilinear(work, grid.origin + (grid.channels - 1) * grid.plane, down, across);
                }
                target.write(out, work, x, y, p);
                job.stamp(out, i, j);
            }
        }
    }

    /** One thread runs a {@link Summarize} rule; the mode is 1 for Otsu's. */
    public static void summarize(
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
                float[] counts = new float[Summarize.LEVELS];
                for (int level = 0; level < Summarize.LEVELS; level++) {
                    counts[level] = work.get(source.origin + level);
                }
                if (mode == 1) {
                    Summarize.otsu(counts);
                } else {
                    Summarize.equalize(counts);
                }
                for (int level = 0; level < Summarize.LEVELS; level++) {
                    work.set(target.origin + level, counts[level]);
                }
                job.stamp(out, i, j);
            }
        }
    }
}
