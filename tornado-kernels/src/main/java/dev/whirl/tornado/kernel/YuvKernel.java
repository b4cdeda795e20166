package dev.whirl.tornado.kernel;

import uk.ac.manchester.tornado.api.annotations.Parallel;
import uk.ac.manchester.tornado.api.types.arrays.FloatArray;
import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/** Pixels to all planes of 8-bit YUV. */
public final class YuvKernel {
    /** Rows that a thread makes. */
    public static final int ROWS = 2;

    private YuvKernel() {}

    /** The columns that a thread makes in a target of this form: those of one word of U. */
    public static int columns(int form) {
        return 4 << ((form >> Form.HALF_COLUMNS_AT) & ~(form >> Form.PAIRED_AT) & 1);
    }

    /** Numbers: a {@link Matrix} from the source's channels to Y, U and V. */
    public static void packYuv(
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
        Matrix matrix = new Matrix(numbers, job.numbers);
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                int x = job.left + columns(to) * i;
                int y = job.top + ROWS * j;
                int next = Math.min(y + 1, target.bottom);
                Eight above = new Eight(words, work, source, x, y, to);
                Eight below = new Eight(words, work, source, x, next, to);
                above.map(matrix, source.channels);
                below.map(matrix, source.channels);
                above.writeLuma(out, target, i, ROWS * j);
                below.writeLuma(out, target, i, ROWS * j + 1);
                int halfY = (to >> Form.HALF_ROWS_AT) & 1;
                if (halfY == 1) {
                    above.add(below);
                } else {
                    below.writeChroma(out, target, i, ROWS * j + 1, 0.5f);
                }
                above.writeChroma(out, target, i, (ROWS >> halfY) * j, halfY == 1 ? 0.25f : 0.5f);
                job.stamp(out, i, j);
            }
        }
    }

    /** One of a thread's rows. Where it has only four columns, the right half compiles to nothing. */
    private static final class Eight {
        private final Four left = new Four();
        private final Four right = new Four();

        Eight(IntArray words, FloatArray work, Surface source, int x, int y, int to) {
            read(words, work, source, x, y, to, left);
            if (columns(to) == 8) {
                read(words, work, source, x + 4, y, to, right);
            }
        }

        /** The last pixel of an odd width is a chroma sample by itself. */
        private static void read(IntArray words, FloatArray work, Surface source, int x, int y, int to, Four four) {
            four.read(words, work, source, x, y, true);
            if (((to >> Form.HALF_COLUMNS_AT) & 1) == 1) {
                four.p1.setIf(x, source.right, four.p0);
                four.p3.setIf(x + 2, source.right, four.p2);
            }
        }

        void map(Matrix matrix, int channels) {
            map(left, matrix, channels);
            map(right, matrix, channels);
        }

        private static void map(Four four, Matrix matrix, int channels) {
            for (int k = 0; k < 4; k++) {
                Pixel pixel = four.get(k);
                matrix.apply(pixel, channels);
                four.set(k, pixel);
            }
        }

        void add(Eight o) {
            add(left, o.left);
            add(right, o.right);
        }

        private static void add(Four four, Four o) {
            four.p0.add(o.p0, 1);
            four.p1.add(o.p1, 1);
            four.p2.add(o.p2, 1);
            four.p3.add(o.p3, 1);
        }

        void writeLuma(IntArray out, Surface target, int i, int row) {
            int at = target.rowStart(0, row) + i * (columns(target.form) >> 2);
            out.set(at, target.encode(left.p0.r, left.p1.r, left.p2.r, left.p3.r));
            if (columns(target.form) == 8) {
                out.set(at + 1, target.encode(right.p0.r, right.p1.r, right.p2.r, right.p3.r));
            }
        }

        /** Where two columns share a sample, it is their sum times {@code share}. It uses up the row. */
        void writeChroma(IntArray out, Surface target, int i, int row, float share) {
            if (((target.form >> Form.HALF_COLUMNS_AT) & 1) == 1) {
                join(left.p0, left.p1, share, left.p0);
                join(left.p2, left.p3, share, left.p1);
                join(right.p0, right.p1, share, left.p2);
                join(right.p2, right.p3, share, left.p3);
            }
            Pixel a = left.p0;
            Pixel b = left.p1;
            Pixel c = left.p2;
            Pixel d = left.p3;
            boolean paired = ((target.form >> Form.PAIRED_AT) & 1) == 1;
            out.set(
                    target.rowStart(1, row) + i,
                    target.encode(a.g, paired ? a.b : b.g, paired ? b.g : c.g, paired ? b.b : d.g));
            if (!paired) {
                out.set(target.rowStart(2, row) + i, target.encode(a.b, b.b, c.b, d.b));
            }
        }

        private static void join(Pixel one, Pixel another, float share, Pixel into) {
            into.g = share * (one.g + another.g);
            into.b = share * (one.b + another.b);
        }
    }
}
