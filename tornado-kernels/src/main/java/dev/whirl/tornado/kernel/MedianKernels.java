package dev.whirl.tornado.kernel;

import uk.ac.manchester.tornado.api.annotations.Parallel;
import uk.ac.manchester.tornado.api.types.arrays.FloatArray;
import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/** Medians. Edges repeat. */
public final class MedianKernels {
    /** Rows of one column that a thread of {@link #medianOfNine} makes. */
    public static final int ROWS = 8;

    private MedianKernels() {}

    /** Three pixels, which {@link #sort} orders lane by lane. */
    private static final class Three {
        final Pixel low = new Pixel(0);
        final Pixel middle = new Pixel(0);
        final Pixel high = new Pixel(0);

        void sort() {
            Pixel lesser = new Pixel(0);
            Pixel greater = new Pixel(0);
            lesser.setMin(low, middle);
            greater.setMax(low, middle);
            low.setMin(lesser, high);
            lesser.setMax(lesser, high);
            middle.setMin(lesser, greater);
            high.setMax(lesser, greater);
        }

        void carry(Three o) {
            low.carry(o.low);
            middle.carry(o.middle);
            high.carry(o.high);
        }
    }

    /** The median of nine is the middle one of its rows' greatest low, middle middle and least high. */
    public static void medianOfNine(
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
                int x = job.left + i;
                int y = job.top + j * ROWS;
                Three above = new Three();
                Three level = new Three();
                for (int k = -1; k <= ROWS; k++) {
                    Three below = new Three();
                    source.readNearest(words, work, x - 1, y + k, below.low);
                    source.readNearest(words, work, x, y + k, below.middle);
                    source.readNearest(words, work, x + 1, y + k, below.high);
                    below.sort();
                    if (k > 0) {
                        Three three = new Three();
                        three.low.set(above.middle);
                        three.middle.set(level.middle);
                        three.high.set(below.middle);
                        three.sort();
                        three.low.setMax(above.low, level.low);
                        three.low.setMax(three.low, below.low);
                        three.high.setMin(above.high, level.high);
                        three.high.setMin(three.high, below.high);
                        three.sort();
                        target.write(out, work, x, y + k - 1, three.middle);
                    }
                    above.carry(level);
                    level.carry(below);
                }
                job.stamp(out, i, j);
            }
        }
    }

    /** One lane's search: it halves the range that holds the median, snapping the ends to samples. */
    private static final class Search {
        float low = 3e38f;
        float high = -3e38f;
        private float pivot;
        private float greater;
        private float below;
        private float above;

        void include(float sample) {
            low = Math.min(low, sample);
            high = Math.max(high, sample);
        }

        void startRound() {
            // Between neighbouring floats the midpoint may round up, which would never narrow the range.
            float midpoint = Math.max(0.5f * low + 0.5f * high, low);
            pivot = Pixel.pick(high, midpoint, midpoint, low);
            greater = 0;
            below = low;
            above = high;
        }

        void count(float sample) {
            greater = Pixel.pick(sample, pivot, greater + 1, greater);
            below = Pixel.pick(sample, pivot, below, Math.max(below, sample));
            above = Pixel.pick(sample, pivot, Math.min(above, sample), above);
        }

        /** Gives the width of the range that is left. */
        float endRound(float half) {
            low = Pixel.pick(greater, half, above, low);
            high = Pixel.pick(greater, half, high, below);
            return high - low;
        }
    }

    /** Any median. Own ints: the reach across and down. */
    public static void median(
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
        float half = (2 * reachX + 1) * (2 * reachY + 1) * 0.5f;
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                int x = job.left + i;
                int y = job.top + j;
                Pixel p = new Pixel(0);
                Search r = new Search();
                Search g = new Search();
                Search b = new Search();
                Search a = new Search();
                for (int dy = -reachY; dy <= reachY; dy++) {
                    for (int dx = -reachX; dx <= reachX; dx++) {
                        source.readNearest(words, work, x + dx, y + dy, p);
                        r.include(p.r);
                        g.include(p.g);
                        b.include(p.b);
                        a.include(p.a);
                    }
                }
                float widest = half;
                while (widest > 0) {
                    r.startRound();
                    g.startRound();
                    b.startRound();
                    a.startRound();
                    for (int dy = -reachY; dy <= reachY; dy++) {
                        for (int dx = -reachX; dx <= reachX; dx++) {
                            source.readNearest(words, work, x + dx, y + dy, p);
                            r.count(p.r);
                            g.count(p.g);
                            b.count(p.b);
                            a.count(p.a);
                        }
                    }
                    float color = Math.max(g.endRound(half), b.endRound(half));
                    float alpha = a.endRound(half);
                    widest = Math.max(
                            r.endRound(half), Math.max(source.channels > 2 ? color : 0, (from & 1) == 0 ? alpha : 0));
                }
                p.r = r.low;
                p.g = g.low;
                p.b = b.low;
                p.a = a.low;
                target.write(out, work, x, y, p);
                job.stamp(out, i, j);
            }
        }
    }
}
