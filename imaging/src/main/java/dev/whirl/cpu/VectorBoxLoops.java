package dev.whirl.cpu;

import static dev.whirl.cpu.Exact.BYTE_OF_INT;
import static dev.whirl.cpu.Lanes.FLOATS;
import static dev.whirl.cpu.Lanes.INTS;
import static dev.whirl.cpu.Lanes.LANES;
import static dev.whirl.cpu.Species.BYTE_PER_INT;
import static dev.whirl.cpu.Species.ROUNDER;
import static dev.whirl.cpu.Species.WHITE;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.I2B;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LE;
import static jdk.incubator.vector.VectorOperators.NE;
import static jdk.incubator.vector.VectorOperators.ZERO_EXTEND_B2I;

import dev.whirl.Layout;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;

/** The Vector API form of {@link BoxLoops}. */
final class VectorBoxLoops extends BoxLoops {
    private static final int STEPS = 4;
    private static final Primer ADD = new Primer();
    private static final Primer ADD_WITH_ALPHA = new Primer();
    private static final Primer ADD_MANY = new Primer();
    private static final Primer PREFIX = new Primer();
    private static final Primer MEANS = new Primer();
    private static final Primer MEANS_WITH_ALPHA = new Primer();

    /** For each step of a prefix sum within a vector, the lane that each lane adds, or a negative number for none. */
    private final int[] earlier = new int[STEPS * LANES];

    /** For each lane, the last lane of the vector before that has its channel. */
    private final int[] carried = new int[LANES];

    /** For each lane, the lane of its pixel's alpha. */
    private final int[] alphas = new int[LANES];

    /** 255 in the lanes of alpha or padding. */
    private final int[] whites = new int[LANES];

    private VectorBoxLoops(Layout layout, int plane) {
        super(layout, plane);
        for (int lane = 0; lane < LANES; lane++) {
            for (int step = 0; step < STEPS; step++) {
                earlier[step * LANES + lane] = lane - (stride << step);
            }
            carried[lane] = LANES - stride + lane % stride;
            alphas[lane] = lane - lane % stride + alpha;
            whites[lane] = lane % stride == (padded ? stride - 1 : alpha) ? 255 : 0;
        }
    }

    static BoxLoops create(Layout layout, int plane) {
        return new VectorBoxLoops(layout, plane);
    }

    @Override
    void add(int[] sums, int gain, byte[] rows, int a, int timesA, int b, int timesB, int[] out, int at, int n) {
        if (alpha >= 0) {
            ADD_WITH_ALPHA.run(n, length -> addWithAlpha(sums, gain, rows, a, timesA, b, timesB, out, at, length));
        } else {
            ADD.run(n, length -> addOpaque(sums, gain, rows, a, timesA, b, timesB, out, at, length));
        }
    }

    private static void addOpaque(
            int[] sums, int gain, byte[] rows, int a, int timesA, int b, int timesB, int[] out, int at, int n) {
        for (int i = 0; i < n; i += LANES) {
            IntVector first =
                    (IntVector) ByteVector.fromArray(BYTE_PER_INT, rows, a + i).convertShape(ZERO_EXTEND_B2I, INTS, 0);
            IntVector second =
                    (IntVector) ByteVector.fromArray(BYTE_PER_INT, rows, b + i).convertShape(ZERO_EXTEND_B2I, INTS, 0);
            IntVector.fromArray(INTS, sums, at + i)
                    .mul(gain)
                    .add(first.mul(timesA))
                    .add(second.mul(timesB))
                    .intoArray(out, at + i);
        }
    }

    private void addWithAlpha(
            int[] sums, int gain, byte[] rows, int a, int timesA, int b, int timesB, int[] out, int at, int n) {
        if (n == 0) {
            return;
        }
        IntVector alphaLanes = IntVector.fromArray(INTS, alphas, 0);
        IntVector white = IntVector.fromArray(INTS, whites, 0);
        for (int i = 0; i < n; i += LANES) {
            IntVector first =
                    (IntVector) ByteVector.fromArray(BYTE_PER_INT, rows, a + i).convertShape(ZERO_EXTEND_B2I, INTS, 0);
            IntVector second =
                    (IntVector) ByteVector.fromArray(BYTE_PER_INT, rows, b + i).convertShape(ZERO_EXTEND_B2I, INTS, 0);
            IntVector.fromArray(INTS, sums, at + i)
                    .mul(gain)
                    .add(first.or(white).mul(alphaLanes.selectFrom(first)).mul(timesA))
                    .add(second.or(white).mul(alphaLanes.selectFrom(second)).mul(timesB))
                    .intoArray(out, at + i);
        }
    }

    @Override
    void addMany(byte[] rows, int[] starts, int[] sums, int at, int n) {
        if (alpha >= 0) {
            super.addMany(rows, starts, sums, at, n);
        } else {
            ADD_MANY.run(n, length -> addManyOpaque(rows, starts, sums, at, length));
        }
    }

    private static void addManyOpaque(byte[] rows, int[] starts, int[] sums, int at, int n) {
        int a = starts[0];
        int b = starts[1];
        int c = starts[2];
        int d = starts[3];
        int e = starts[4];
        int f = starts[5];
        int g = starts[6];
        int h = starts[7];
        for (int i = 0; i < n; i += LANES) {
            IntVector.fromArray(INTS, sums, at + i)
                    .add(ByteVector.fromArray(BYTE_PER_INT, rows, a + i).convertShape(ZERO_EXTEND_B2I, INTS, 0))
                    .add(ByteVector.fromArray(BYTE_PER_INT, rows, b + i).convertShape(ZERO_EXTEND_B2I, INTS, 0))
                    .add(ByteVector.fromArray(BYTE_PER_INT, rows, c + i).convertShape(ZERO_EXTEND_B2I, INTS, 0))
                    .add(ByteVector.fromArray(BYTE_PER_INT, rows, d + i).convertShape(ZERO_EXTEND_B2I, INTS, 0))
                    .add(ByteVector.fromArray(BYTE_PER_INT, rows, e + i).convertShape(ZERO_EXTEND_B2I, INTS, 0))
                    .add(ByteVector.fromArray(BYTE_PER_INT, rows, f + i).convertShape(ZERO_EXTEND_B2I, INTS, 0))
                    .add(ByteVector.fromArray(BYTE_PER_INT, rows, g + i).convertShape(ZERO_EXTEND_B2I, INTS, 0))
                    .add(ByteVector.fromArray(BYTE_PER_INT, rows, h + i).convertShape(ZERO_EXTEND_B2I, INTS, 0))
                    .intoArray(sums, at + i);
        }
    }

    @Override
    void extend(int[] row, int margin, int n) {
        IntVector channels = IntVector.fromArray(INTS, carried, 0).sub(LANES - stride);
        IntVector start = IntVector.fromArray(INTS, row, margin);
        IntVector first = channels.selectFrom(start);
        IntVector last = channels.selectFrom(IntVector.fromArray(INTS, row, margin + n - stride));
        int step = LANES - LANES % stride;
        for (int i = 0; i < margin; i += step) {
            first.intoArray(row, i);
        }
        start.intoArray(row, margin);
        for (int i = 0; i < margin; i += step) {
            last.intoArray(row, margin + n + i);
        }
    }

    @Override
    void prefix(int[] in, int shift, int[] out, int n) {
        PREFIX.run(n, length -> scan(in, shift, out, length));
    }

    private void scan(int[] in, int shift, int[] out, int n) {
        if (n == 0) {
            return;
        }
        IntVector one = IntVector.fromArray(INTS, earlier, 0);
        IntVector two = IntVector.fromArray(INTS, earlier, LANES);
        IntVector four = IntVector.fromArray(INTS, earlier, 2 * LANES);
        IntVector eight = IntVector.fromArray(INTS, earlier, 3 * LANES);
        IntVector hasOne = one.lanewise(ASHR, 31).not();
        IntVector hasTwo = two.lanewise(ASHR, 31).not();
        IntVector hasFour = four.lanewise(ASHR, 31).not();
        IntVector hasEight = eight.lanewise(ASHR, 31).not();
        IntVector carry = IntVector.fromArray(INTS, carried, 0);
        IntVector total = IntVector.zero(INTS);
        int half = (1 << shift) >> 1;
        for (int i = 0; i < n; i += LANES) {
            IntVector sum = IntVector.fromArray(INTS, in, i).add(half).lanewise(ASHR, shift);
            sum = sum.add(one.selectFrom(sum).and(hasOne));
            sum = sum.add(two.selectFrom(sum).and(hasTwo));
            sum = sum.add(four.selectFrom(sum).and(hasFour));
            sum = sum.add(eight.selectFrom(sum).and(hasEight));
            total = sum.add(carry.selectFrom(total));
            total.intoArray(out, i);
        }
    }

    @Override
    void means(int[] prefixes, ByteBox.Window window, float scale, byte[] out, int n) {
        int span = (2 * window.reach() + 1) * stride;
        if (alpha >= 0) {
            MEANS_WITH_ALPHA.run(n, length -> meansWithAlpha(prefixes, span, scale, out, length));
        } else {
            MEANS.run(n, length -> meansOpaque(prefixes, window, span, scale, out, length));
        }
    }

    private void meansOpaque(int[] prefixes, ByteBox.Window window, int span, float scale, byte[] out, int n) {
        if (n == 0) {
            return;
        }
        int pixel = stride;
        int outer = window.ends();
        int inner = window.inner() - outer;
        IntVector white = IntVector.fromArray(INTS, whites, 0);
        for (int i = 0; i < n; i += LANES) {
            IntVector sum = IntVector.fromArray(INTS, prefixes, i + span).sub(IntVector.fromArray(INTS, prefixes, i));
            if (inner != 0) {
                sum = IntVector.fromArray(INTS, prefixes, i + span - pixel)
                        .sub(IntVector.fromArray(INTS, prefixes, i + pixel))
                        .mul(inner)
                        .add(sum.mul(outer));
            }
            IntVector mean = ((FloatVector) sum.convertShape(I2F, FLOATS, 0))
                    .fma(scale, ROUNDER)
                    .reinterpretAsInts();
            BYTE_OF_INT.cast(mean.or(white).convertShape(I2B, BYTE_PER_INT, 0)).intoArray(out, i);
        }
    }

    private void meansWithAlpha(int[] prefixes, int span, float scale, byte[] out, int n) {
        if (n == 0) {
            return;
        }
        IntVector alphaLanes = IntVector.fromArray(INTS, alphas, 0);
        VectorMask<Float> isAlpha =
                ((FloatVector) IntVector.fromArray(INTS, whites, 0).convertShape(I2F, FLOATS, 0)).compare(NE, 0);
        for (int i = 0; i < n; i += LANES) {
            IntVector sum = IntVector.fromArray(INTS, prefixes, i + span).sub(IntVector.fromArray(INTS, prefixes, i));
            FloatVector opacity = ((FloatVector) alphaLanes.selectFrom(sum).convertShape(I2F, FLOATS, 0)).mul(scale);
            FloatVector factor = opacity.broadcast(255 * scale)
                    .div(opacity)
                    .blend(0, opacity.compare(LE, INVISIBLE))
                    .blend(scale / 255, isAlpha);
            IntVector mean = ((FloatVector) sum.convertShape(I2F, FLOATS, 0))
                    .mul(factor)
                    .add(ROUNDER)
                    .reinterpretAsInts();
            BYTE_OF_INT.cast(mean.min(WHITE).convertShape(I2B, BYTE_PER_INT, 0)).intoArray(out, i);
        }
    }
}
