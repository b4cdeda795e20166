package dev.whirl.tornado.kernel;

import uk.ac.manchester.tornado.api.annotations.Parallel;
import uk.ac.manchester.tornado.api.math.TornadoMath;
import uk.ac.manchester.tornado.api.types.arrays.FloatArray;
import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/**
 * The bilateral filter. Numbers: the factor on colours that makes a range weight exp(-|Δ|²), and the spatial exponent at
 * distance 1. It sums differences from each pixel's own colour, so flat stays flat and a tiny sigma returns the input.
 */
public final class BilateralKernel {
    /** A thread of {@link #bilateral} makes this many pixels of one column, so that one load serves as many taps. */
    public static final int ROWS = 4;

    /** An exponent, or a difference, that makes a tap outside the picture weigh 0 with no branch. */
    private static final float OUTSIDE = 1e15f;

    private BilateralKernel() {}

    /** The weight of a scaled difference in {@code colors} channels, whose alpha lane is the tap's own. */
    private static float weight(Pixel d, int colors, int from, float spatial) {
        float weight = TornadoMath.exp(-(d.r * d.r + (colors > 2 ? d.g * d.g + (d.b * d.b + spatial) : spatial)));
        return (from & 1) == 0 ? weight * d.a : weight;
    }

    /** Adds the mean of the differences to a pixel, unless it is invisible; alpha stays. */
    private static void addMean(Pixel pixel, Pixel sum, float divisor, int from) {
        float factor = (from & 1) == 0 ? Pixel.pick(pixel.a, 0, 1 / divisor, 0) : 1 / divisor;
        pixel.r += sum.r * factor;
        pixel.g += sum.g * factor;
        pixel.b += sum.b * factor;
    }

    /** One of a thread's pixels. */
    private static final class Mean {
        private final Pixel centre = new Pixel(0);

        /** The latest tap less the centre, scaled. */
        private final Pixel delta = new Pixel(0);

        private final Pixel sum = new Pixel(0);
        private final float scale;
        private float total = Float.MIN_NORMAL;

        Mean(IntArray words, FloatArray work, Surface source, int x, int y, float scale) {
            this.scale = scale;
            source.read(words, work, x, Math.min(y, source.bottom), centre);
        }

        /** Takes a tap from a column that is inside the picture. */
        void load(IntArray words, FloatArray work, Surface source, int x, int y) {
            int row = Math.min(Math.max(y, source.top), source.bottom);
            source.read(words, work, x, row, delta);
            delta.r = delta.r * scale + (row == y ? centre.r * -scale : OUTSIDE);
            delta.g = delta.g * scale + centre.g * -scale;
            delta.b = delta.b * scale + centre.b * -scale;
        }

        /** Takes the tap that the pixel below has just used: one addition both hands it up and re-centres it. */
        void inherit(Mean below) {
            delta.r = (below.centre.r - centre.r) * scale + below.delta.r;
            delta.g = (below.centre.g - centre.g) * scale + below.delta.g;
            delta.b = (below.centre.b - centre.b) * scale + below.delta.b;
            delta.a = below.delta.a + 0f;
        }

        void add(int from, float spatial) {
            float weight = weight(delta, from & Form.CHANNELS, from, spatial);
            sum.add(delta, weight);
            total += weight;
        }

        void write(IntArray out, FloatArray work, Surface target, int from, int x, int y) {
            addMean(centre, sum, total * scale, from);
            target.write(out, work, x, y, centre);
        }
    }

    /** A thread's pixels, from the top. */
    private static final class Column {
        final Mean m0;
        final Mean m1;
        final Mean m2;
        final Mean m3;

        Column(Mean m0, Mean m1, Mean m2, Mean m3) {
            this.m0 = m0;
            this.m1 = m1;
            this.m2 = m2;
            this.m3 = m3;
        }

        /** Moves every pixel's tap one row down, to (x, y) for the lowest pixel. */
        void advance(IntArray words, FloatArray work, Surface source, int x, int y) {
            m0.inherit(m1);
            m1.inherit(m2);
            m2.inherit(m3);
            m3.load(words, work, source, x, y);
        }

        void add(int from, float spatial) {
            m0.add(from, spatial);
            m1.add(from, spatial);
            m2.add(from, spatial);
            m3.add(from, spatial);
        }
    }

    /** Mode: the radius. */
    public static void bilateral(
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
        float scale = numbers.get(job.numbers);
        float falloff = numbers.get(job.numbers + 1);
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                int x = job.left + i;
                int y = job.top + j * ROWS;
                Column c = new Column(
                        new Mean(words, work, source, x, y, scale),
                        new Mean(words, work, source, x, y + 1, scale),
                        new Mean(words, work, source, x, y + 2, scale),
                        new Mean(words, work, source, x, y + 3, scale));
                for (int dx = -mode; dx <= mode; dx++) {
                    int u = Math.min(Math.max(x + dx, source.left), source.right);
                    float across = (dx * dx) * falloff + (u == x + dx ? 0 : OUTSIDE);
                    c.m0.load(words, work, source, u, y - mode);
                    c.m1.load(words, work, source, u, y - mode + 1);
                    c.m2.load(words, work, source, u, y - mode + 2);
                    c.m3.load(words, work, source, u, y - mode + 3);
                    c.add(from, (mode * mode) * falloff + across);
                    // With two rows a round, the compiler alternates registers instead of copying them.
                    for (int dy = 1 - mode; dy < mode; dy += 2) {
                        c.advance(words, work, source, u, y + dy + 3);
                        c.add(from, (dy * dy) * falloff + across);
                        c.advance(words, work, source, u, y + dy + 4);
                        c.add(from, ((dy + 1) * (dy + 1)) * falloff + across);
                    }
                }
                c.m0.write(out, work, target, from, x, y);
                c.m1.write(out, work, target, from, x, y + 1);
                c.m2.write(out, work, target, from, x, y + 2);
                c.m3.write(out, work, target, from, x, y + 3);
                job.stamp(out, i, j);
            }
        }
    }

    /** With differences measured in the second source. Own int: the radius. */
    public static void jointBilateral(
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
        float scale = numbers.get(job.numbers);
        float falloff = numbers.get(job.numbers + 1);
        Surface guide = new Surface(params, job.at + Job.SECOND, other);
        int radius = params.get(job.own);
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                int x = job.left + i;
                int y = job.top + j;
                Pixel centre = new Pixel(0);
                Pixel centreGuide = new Pixel(0);
                source.read(words, work, x, y, centre);
                guide.read(otherWords, work, x, y, centreGuide);
                Pixel sum = new Pixel(0);
                float total = Float.MIN_NORMAL;
                int lastRow = Math.min(y + radius, source.bottom);
                int lastColumn = Math.min(x + radius, source.right);
                for (int v = Math.max(y - radius, source.top); v <= lastRow; v++) {
                    for (int u = Math.max(x - radius, source.left); u <= lastColumn; u++) {
                        Pixel tap = new Pixel(0);
                        Pixel d = new Pixel(0);
                        source.read(words, work, u, v, tap);
                        guide.read(otherWords, work, u, v, d);
                        d.add(centreGuide, -1);
                        d.scale(scale, 1);
                        d.a = tap.a;
                        float weight =
                                weight(d, guide.channels, from, ((u - x) * (u - x) + (v - y) * (v - y)) * falloff);
                        tap.add(centre, -1);
                        sum.add(tap, weight);
                        total += weight;
                    }
                }
                addMean(centre, sum, total, from);
                target.write(out, work, x, y, centre);
                job.stamp(out, i, j);
            }
        }
    }
}
