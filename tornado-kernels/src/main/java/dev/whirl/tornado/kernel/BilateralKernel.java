package dev.whirl.tornado.kernel;

import uk.ac.manchester.tornado.api.annotations.Parallel;
import uk.ac.manchester.tornado.api.math.TornadoMath;
import uk.ac.manchester.tornado.api.types.arrays.FloatArray;
import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/**
 * The bilateral filter. It sums differences from each pixel's own colour, so flat stays flat and a tiny sigma returns the
 * input. Numbers: the factor on colours that makes a range weight exp(-|Δ|²), its negative, and then each tap's spatial
 * exponent, row by row.
 */
public final class BilateralKernel {
    /** A thread of {@link #bilateral} makes this many pixels of one row, so that one load serves as many taps. */
    public static final int COLUMNS = 8;

    /** The difference, for each column that a tap lies outside the picture, that makes it weigh 0 with no branch. */
    private static final float OUTSIDE = 0x1p48f;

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

    /** The row of taps that a thread is working on. */
    private static final class Row {
        private final Surface source;
        private final int x;
        private final int radius;

        /** What takes a raw tap to a scaled one, and to the negative of that. */
        private final Pixel gain;

        private final Pixel minusGain;

        /** How far the thread's first pixel lies outside the picture on each side, times {@link #OUTSIDE}: below 0. */
        private final float pastLeft;

        private final float pastRight;

        private int column;
        private int y;
        private long at;

        Row(Surface source, int x, int radius, float scale, float minusScale) {
            this.source = source;
            this.x = x;
            this.radius = radius;
            pastLeft = (source.left - x - 0.5f) * OUTSIDE + 0f;
            pastRight = (x - source.right - 0.5f) * OUTSIDE + 0f;
            gain = new Pixel(scale);
            minusGain = new Pixel(minusScale);
            minusGain.a = 1;
            source.toLevels(gain);
            source.toLevels(minusGain);
        }

        /** Goes to a row, and to the column that constant distances are counted from. */
        void moveTo(int v, int dx) {
            column = x + dx;
            y = v;
            at = source.at(x + dx, v);
        }

        /** Any word will do for a tap outside the picture, but a float there may not even be finite. */
        Four four(IntArray words, FloatArray work, int further) {
            boolean asWords = (source.form & Form.WORDS) != 0;
            Four taps = new Four();
            for (int k = 0; k < 4; k++) {
                int inside = Math.min(Math.max(column + further + k, source.left), source.right);
                Pixel tap = new Pixel(0);
                source.readRaw(words, work, asWords ? at : source.at(inside, y), asWords ? further + k : 0, tap);
                taps.set(k, tap);
            }
            return taps;
        }
    }

    /** One of a thread's pixels. */
    private static final class Mean {
        /** Its own colour, scaled and negated. */
        private final Pixel minus = new Pixel(0);

        /** The latest tap less the centre, scaled. */
        private final Pixel delta = new Pixel(0);

        private final Pixel sum = new Pixel(0);
        private float total = Float.MIN_NORMAL;

        /** For a raw pixel. */
        Mean(Pixel own, Row row) {
            // As a sum: given two products in one addition, the compiler may fuse the wrong one with it.
            minus.add(own, row.minusGain);
        }

        /** Takes a raw tap, whose distance right of the thread's first pixel, times {@link #OUTSIDE}, is {@code place}. */
        void take(Pixel tap, Row row, float place, boolean mayBeLeft) {
            float base = Math.max(place + row.pastRight, minus.r);
            delta.r = tap.r * row.gain.r + (mayBeLeft ? Math.max(row.pastLeft - place, base) : base);
            delta.g = tap.g * row.gain.g + minus.g;
            delta.b = tap.b * row.gain.b + minus.b;
            delta.a = tap.a;
        }

        /** Takes the tap that the next pixel has just used: one addition both hands it on and re-centres it. */
        void inherit(Mean next) {
            delta.r = (minus.r - next.minus.r) + next.delta.r;
            delta.g = (minus.g - next.minus.g) + next.delta.g;
            delta.b = (minus.b - next.minus.b) + next.delta.b;
            delta.a = next.delta.a + 0f;
        }

        void add(int from, float spatial) {
            float weight = weight(delta, from & Form.CHANNELS, from, spatial);
            sum.r += delta.r * weight;
            sum.g += delta.g * weight;
            sum.b += delta.b * weight;
            total += weight;
        }

        void finish(int from, float unscale, Pixel result) {
            result.set(minus);
            addMean(result, sum, -total, from);
            result.scale(unscale, 1);
        }
    }

    /** Four of a thread's pixels, from the left. */
    private static final class Run {
        final Mean m0;
        final Mean m1;
        final Mean m2;
        final Mean m3;

        Run(Four own, Row row) {
            m0 = new Mean(own.p0, row);
            m1 = new Mean(own.p1, row);
            m2 = new Mean(own.p2, row);
            m3 = new Mean(own.p3, row);
        }

        void take(Four taps, Row row, int dx) {
            m0.take(taps.p0, row, dx * OUTSIDE, dx < 0);
            m1.take(taps.p1, row, (dx + 1) * OUTSIDE, dx + 1 < 0);
            m2.take(taps.p2, row, (dx + 2) * OUTSIDE, dx + 2 < 0);
            m3.take(taps.p3, row, (dx + 3) * OUTSIDE, dx + 3 < 0);
        }

        /** Moves the taps of all but the last pixel one column right. */
        void advance() {
            m0.inherit(m1);
            m1.inherit(m2);
            m2.inherit(m3);
        }

        void add(int from, float spatial) {
            m0.add(from, spatial);
            m1.add(from, spatial);
            m2.add(from, spatial);
            m3.add(from, spatial);
        }

        void write(IntArray out, FloatArray work, Surface target, int from, long at, float unscale) {
            Four results = new Four();
            m0.finish(from, unscale, results.p0);
            m1.finish(from, unscale, results.p1);
            m2.finish(from, unscale, results.p2);
            m3.finish(from, unscale, results.p3);
            for (int k = 0; k < 4; k++) {
                target.writeAt(out, work, at, k, results.get(k));
            }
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
        float minusScale = numbers.get(job.numbers + 1);
        int side = 2 * mode + 1;
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                int x = job.left + i * COLUMNS;
                int y = job.top + j;
                Row row = new Row(source, x, mode, scale, minusScale);
                row.moveTo(y, 0);
                Run left = new Run(row.four(words, work, 0), row);
                Run right = new Run(row.four(words, work, 4), row);
                int last = Math.min(y + mode, source.bottom);
                for (int v = Math.max(y - mode, source.top); v <= last; v++) {
                    int spatial = job.numbers + 2 + (v - y + mode) * side;
                    row.moveTo(v, -mode);
                    left.take(row.four(words, work, 0), row, -mode);
                    right.take(row.four(words, work, 4), row, 4 - mode);
                    float place = (COLUMNS - mode) * OUTSIDE;
                    for (int step = 0; step < ((2 * mode) & -4); step += 4) {
                        Pixel exponents = new Pixel(numbers, Index.of(spatial + step), 1);
                        row.moveTo(v, COLUMNS - mode + step);
                        Four taps = row.four(words, work, 0);
                        advance(taps.p0, row, left, right, place, exponents.r);
                        advance(taps.p1, row, left, right, place + OUTSIDE, exponents.g);
                        advance(taps.p2, row, left, right, place + 2 * OUTSIDE, exponents.b);
                        advance(taps.p3, row, left, right, place + 3 * OUTSIDE, exponents.a);
                        place += 4 * OUTSIDE;
                    }
                    // The exponents of the last columns are those of the first.
                    Pixel outermost = new Pixel(numbers, Index.of(spatial), 1);
                    if ((mode & 1) == 1) {
                        row.moveTo(v, COLUMNS + mode - 2);
                        Four taps = row.four(words, work, 0);
                        advance(taps.p0, row, left, right, (COLUMNS + mode - 2) * OUTSIDE, outermost.b);
                        advance(taps.p1, row, left, right, (COLUMNS + mode - 1) * OUTSIDE, outermost.g);
                    }
                    left.add(from, outermost.r);
                    right.add(from, outermost.r);
                }
                long at = target.at(x, y);
                left.write(out, work, target, from, at, 1 / minusScale);
                right.write(out, work, target, from, at + 4, 1 / minusScale);
                job.stamp(out, i, j);
            }
        }
    }

    /** Adds every pixel's tap and moves it one column right, the last pixel's to {@code place}. */
    private static void advance(Pixel lastTap, Row row, Run left, Run right, float place, float spatial) {
        left.add(row.source.form, spatial);
        right.add(row.source.form, spatial);
        left.advance();
        left.m3.inherit(right.m0);
        right.advance();
        right.m3.take(lastTap, row, place, row.radius > COLUMNS);
    }

    /** With differences measured in the second source, a pixel for each thread. Own int: the radius. */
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
        Surface guide = new Surface(params, job.at + Job.SECOND, other);
        int radius = params.get(job.own);
        int middle = job.numbers + 2 + 2 * radius * (radius + 1);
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
                        float weight = weight(
                                d, guide.channels, from, numbers.get(middle + (v - y) * (2 * radius + 1) + u - x));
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
