package dev.whirl.tornado.kernel;

import uk.ac.manchester.tornado.api.annotations.Parallel;
import uk.ac.manchester.tornado.api.types.arrays.FloatArray;
import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/**
 * Small ranks of 8-bit colour without alpha. Each channel is compared where it lies in its word, so nothing is converted, and
 * the outputs of a thread share the work on the rows that they have in common. Edges repeat.
 */
public final class ByteRankKernels {
    /** Rows of one column that a thread of {@link #rankOfBytes} makes. */
    public static final int ROWS = 8;

    /** Rows of one column that a thread of {@link #medianOf25} makes. */
    public static final int MEDIAN_ROWS = 4;

    /** The low two bits of the mode of {@link #rankOfBytes} are the reach, 1 or 2. It finds minima unless one of these is set. */
    public static final int MAXIMUM = 4;

    /** Only with a reach of 1. */
    public static final int MEDIAN = 8;

    private ByteRankKernels() {}

    /** What the ranks need of one channel in a row of their window. */
    private static final class Row {
        final int low;
        final int middle;
        final int high;
        private final int one;

        Row(Five words, int mask, int mode, int one) {
            this.one = one;
            int b = words.b & mask;
            int c = words.c & mask;
            int d = words.d & mask;
            int least = Math.min(Math.min(b, c), d);
            int greatest = Math.max(Math.max(b, c), d);
            middle = (mode & MEDIAN) != 0 ? middle(b, c, d) : 0;
            low = (mode & 2) == 0 ? least : Math.min(Math.min(least, words.a & mask), words.e & mask);
            high = (mode & 2) == 0 ? greatest : Math.max(Math.max(greatest, words.a & mask), words.e & mask);
        }

        /** Multiplying by a 1 that is not a constant moves the sums to other units of a GPU than those that compare. */
        private int middle(int p, int q, int r) {
            return Math.min(Math.min(p, q), r) * -one
                    + (Math.max(Math.max(p, q), r) * -one + (p * one + (q * one + r)));
        }

        /** The rank of a window whose other rows are two that a neighbour shares, and two more if the reach is 2. */
        int rankWith(Row p, Row q, Row r, Row s, int mode) {
            if ((mode & MEDIAN) != 0) {
                // The median of nine is the middle one of its rows' greatest low, middle middle and least high.
                return middle(
                        Math.max(Math.max(low, p.low), q.low),
                        Math.min(Math.min(high, p.high), q.high),
                        middle(middle, p.middle, q.middle));
            }
            int least = Math.min(Math.min(p.low, q.low), (mode & 2) == 0 ? low : Math.min(Math.min(r.low, s.low), low));
            int greatest = Math.max(
                    Math.max(p.high, q.high), (mode & 2) == 0 ? high : Math.max(Math.max(r.high, s.high), high));
            return (mode & MAXIMUM) != 0 ? greatest : least;
        }
    }

    /** Eight rows of words, from two above a run of four outputs, and the outputs so far. */
    private static final class Window {
        final Five r0;
        final Five r1;
        final Five r2;
        final Five r3;
        final Five r4;
        final Five r5;
        final Five r6;
        final Five r7;
        int w0;
        int w1;
        int w2;
        int w3;

        Window(IntArray words, Surface source, int x, int y) {
            this(
                    new Five(words, source, x, y - 2),
                    new Five(words, source, x, y - 1),
                    new Five(words, source, x, y),
                    new Five(words, source, x, y + 1),
                    words,
                    source,
                    x,
                    y);
        }

        /** With its upper rows already read. */
        Window(Five r0, Five r1, Five r2, Five r3, IntArray words, Surface source, int x, int y) {
            this.r0 = r0;
            this.r1 = r1;
            this.r2 = r2;
            this.r3 = r3;
            r4 = new Five(words, source, x, y + 2);
            r5 = new Five(words, source, x, y + 3);
            r6 = new Five(words, source, x, y + 4);
            r7 = new Five(words, source, x, y + 5);
        }

        void rank(int mask, int mode, int one) {
            Row s0 = new Row(r0, mask, mode, one);
            Row s1 = new Row(r1, mask, mode, one);
            Row s2 = new Row(r2, mask, mode, one);
            Row s3 = new Row(r3, mask, mode, one);
            Row s4 = new Row(r4, mask, mode, one);
            Row s5 = new Row(r5, mask, mode, one);
            Row s6 = new Row(r6, mask, mode, one);
            Row s7 = new Row(r7, mask, mode, one);
            w0 |= s1.rankWith(s2, s3, s0, s4, mode);
            w1 |= s4.rankWith(s2, s3, s1, s5, mode);
            w2 |= s3.rankWith(s4, s5, s2, s6, mode);
            w3 |= s6.rankWith(s4, s5, s3, s7, mode);
        }

        void medianOf25(int mask) {
            Ten upper = new Ten(r1.sorted(mask), r2.sorted(mask));
            Five s3 = r3.sorted(mask);
            Ten middle = new Ten(s3, r4.sorted(mask));
            Five s5 = r5.sorted(mask);
            Ten lower = new Ten(s5, r6.sorted(mask));
            Six first = new Six(upper, middle);
            Six second = new Six(middle, lower);
            w0 |= first.medianWith(r0.sorted(mask));
            w1 |= first.medianWith(s5);
            w2 |= second.medianWith(r2.sorted(mask));
            w3 |= second.medianWith(r7.sorted(mask));
        }

        void write(IntArray out, FloatArray work, Surface target, Surface source, int x, int y) {
            target.writeWord(out, work, x, y, w0, source);
            target.writeWord(out, work, x, y + 1, w1, source);
            target.writeWord(out, work, x, y + 2, w2, source);
            target.writeWord(out, work, x, y + 3, w3, source);
        }
    }

    /** Two sorted fives, merged. */
    private static final class Ten {
        final Five even = new Five(0, 0, 0, 0, 0);
        final Five odd = new Five(0, 0, 0, 0, 0);

        Ten(Five p, Five q) {
            Five.merge(p, q, even, odd);
        }
    }

    /** The middle six of two tens: with five more, no other can be the median. */
    private static final class Six {
        private final int lowest;
        private final Five rest;

        Six(Ten p, Ten q) {
            Ten evens = new Ten(p.even, q.even);
            Ten odds = new Ten(p.odd, q.odd);
            lowest = Math.min(odds.odd.b, evens.even.c);
            rest = new Five(
                    Math.max(odds.odd.b, evens.even.c),
                    Math.min(odds.even.c, evens.odd.c),
                    Math.max(odds.even.c, evens.odd.c),
                    Math.min(odds.odd.c, evens.even.d),
                    Math.max(odds.odd.c, evens.even.d));
        }

        int medianWith(Five s) {
            return Math.min(
                    Five.least(Math.max(lowest, s.e), Math.max(rest.a, s.d), Math.max(rest.b, s.c)),
                    Five.least(Math.max(rest.c, s.b), Math.max(rest.d, s.a), rest.e));
        }
    }

    /** Own int: 1. */
    public static void rankOfBytes(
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
        int one = params.get(job.own);
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                int x = job.left + i;
                int y = job.top + j * ROWS;
                Window upper = new Window(words, source, x, y);
                Window lower = new Window(upper.r4, upper.r5, upper.r6, upper.r7, words, source, x, y + 4);
                for (int shift = 0; shift < 24; shift += 8) {
                    upper.rank(255 << shift, mode, one);
                    lower.rank(255 << shift, mode, one);
                }
                upper.write(out, work, target, source, x, y);
                lower.write(out, work, target, source, x, y + 4);
                job.stamp(out, i, j);
            }
        }
    }

    public static void medianOf25(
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
                int y = job.top + j * MEDIAN_ROWS;
                Window window = new Window(words, source, x, y);
                for (int shift = 0; shift < 24; shift += 8) {
                    window.medianOf25(255 << shift);
                }
                window.write(out, work, target, source, x, y);
                job.stamp(out, i, j);
            }
        }
    }
}
