package dev.whirl.tornado.kernel;

import dev.whirl.graph.Mandelbrot;
import uk.ac.manchester.tornado.api.annotations.Parallel;
import uk.ac.manchester.tornado.api.types.arrays.FloatArray;
import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/** Escape counts. */
public final class MandelbrotKernel {
    private MandelbrotKernel() {}

    /** Own int: the most iterations. Numbers: x0, y0, dx, dy. */
    public static void mandelbrot(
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
        int limit = params.get(job.own);
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                int x = job.left + i;
                int y = job.top + j;
                float cRe = x * numbers.get(job.numbers + 2) + numbers.get(job.numbers);
                float cIm = y * numbers.get(job.numbers + 3) + numbers.get(job.numbers + 1);
                float re = cRe;
                float im = cIm;
                int count = Mandelbrot.neverEscapes(cRe, cIm) ? limit : 0;
                while (count < limit && im * im + re * re <= 4) {
                    float next = cRe + (-im * im + re * re);
                    im = im * (re + re) + cIm;
                    re = next;
                    count++;
                }
                target.write(out, work, x, y, new Pixel((float) count));
                job.stamp(out, i, j);
            }
        }
    }
}
