package dev.whirl.cpu;

import static dev.whirl.cpu.Exact.BYTE;
import static dev.whirl.cpu.Lanes.INTS;
import static dev.whirl.cpu.Species.BYTES;
import static jdk.incubator.vector.VectorOperators.UMAX;
import static jdk.incubator.vector.VectorOperators.UMIN;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;

/** The loops of {@link ByteRanks}, on {@code n} unsigned bytes. Of every four that they write, they set {@code padding}. */
final class VectorRanks {
    private static final int LANES = BYTES.length();
    private static final Primer EXTREME = new Primer();
    private static final Primer SORT = new Primer();
    private static final Primer FIVE = new Primer();
    private static final Primer NINE = new Primer();

    private VectorRanks() {}

    /** The least or greatest of five rows. The first may be the result. */
    static void extreme(Run[] rows, boolean greatest, int padding, Run out, int n) {
        EXTREME.run(n, k -> extremeLoop(rows, greatest, padding, out, k));
    }

    private static void extremeLoop(Run[] rows, boolean greatest, int padding, Run out, int n) {
        if (n == 0) {
            return;
        }
        // Inverting every bit reverses the order, so one loop serves both.
        ByteVector flip = ByteVector.broadcast(BYTES, (byte) (greatest ? -1 : 0));
        ByteVector white = IntVector.broadcast(INTS, padding).reinterpretAsBytes();
        byte[] a = rows[0].bytes();
        byte[] b = rows[1].bytes();
        byte[] c = rows[2].bytes();
        byte[] d = rows[3].bytes();
        byte[] e = rows[4].bytes();
        byte[] to = out.bytes();
        int aAt = rows[0].at();
        int bAt = rows[1].at();
        int cAt = rows[2].at();
        int dAt = rows[3].at();
        int eAt = rows[4].at();
        int at = out.at();
        for (int i = 0; i < n; i += LANES) {
            BYTE.cast(flip.lanewise(VectorOperators.XOR, ByteVector.fromArray(BYTES, a, aAt + i))
                            .lanewise(UMIN, flip.lanewise(VectorOperators.XOR, ByteVector.fromArray(BYTES, b, bAt + i)))
                            .lanewise(UMIN, flip.lanewise(VectorOperators.XOR, ByteVector.fromArray(BYTES, c, cAt + i)))
                            .lanewise(UMIN, flip.lanewise(VectorOperators.XOR, ByteVector.fromArray(BYTES, d, dAt + i)))
                            .lanewise(UMIN, flip.lanewise(VectorOperators.XOR, ByteVector.fromArray(BYTES, e, eAt + i)))
                            .lanewise(VectorOperators.XOR, flip)
                            .or(white))
                    .intoArray(to, at + i);
        }
    }

    /** Sorts the columns of three rows from {@code top} into three others, from {@code at} on. */
    static void sortThree(Run[] rows, int top, byte[][] sorted, int at, int n) {
        SORT.run(n, k -> sortThreeLoop(rows, top, sorted, at, k));
    }

    private static void sortThreeLoop(Run[] rows, int top, byte[][] sorted, int at, int n) {
        if (n == 0) {
            return;
        }
        byte[] first = rows[top].bytes();
        byte[] second = rows[top + 1].bytes();
        byte[] third = rows[top + 2].bytes();
        int firstAt = rows[top].at();
        int secondAt = rows[top + 1].at();
        int thirdAt = rows[top + 2].at();
        byte[] low = sorted[0];
        byte[] middle = sorted[1];
        byte[] high = sorted[2];
        for (int i = 0; i < n; i += LANES) {
            ByteVector a = ByteVector.fromArray(BYTES, first, firstAt + i);
            ByteVector b = ByteVector.fromArray(BYTES, second, secondAt + i);
            ByteVector c = ByteVector.fromArray(BYTES, third, thirdAt + i);
            ByteVector less = a.lanewise(UMIN, b);
            ByteVector more = a.lanewise(UMAX, b);
            BYTE.cast(less.lanewise(UMIN, c)).intoArray(low, at + i);
            BYTE.cast(less.lanewise(UMAX, more.lanewise(UMIN, c))).intoArray(middle, at + i);
            BYTE.cast(more.lanewise(UMAX, c)).intoArray(high, at + i);
        }
    }

    /** The median of nine is the middle one of its sorted columns' greatest low, middle middle and least high. */
    static void medianOfNine(byte[][] sorted, int stride, int padding, Run out, int n) {
        NINE.run(n, k -> medianOfNineLoop(sorted, stride, padding, out, k));
    }

    private static void medianOfNineLoop(byte[][] sorted, int stride, int padding, Run out, int n) {
        if (n == 0) {
            return;
        }
        ByteVector white = IntVector.broadcast(INTS, padding).reinterpretAsBytes();
        byte[] lows = sorted[0];
        byte[] middles = sorted[1];
        byte[] highs = sorted[2];
        byte[] to = out.bytes();
        int at = out.at();
        for (int i = 0; i < n; i += LANES) {
            int second = i + stride;
            int third = second + stride;
            ByteVector low = ByteVector.fromArray(BYTES, lows, i)
                    .lanewise(UMAX, ByteVector.fromArray(BYTES, lows, second))
                    .lanewise(UMAX, ByteVector.fromArray(BYTES, lows, third));
            ByteVector high = ByteVector.fromArray(BYTES, highs, i)
                    .lanewise(UMIN, ByteVector.fromArray(BYTES, highs, second))
                    .lanewise(UMIN, ByteVector.fromArray(BYTES, highs, third));
            ByteVector a = ByteVector.fromArray(BYTES, middles, i);
            ByteVector b = ByteVector.fromArray(BYTES, middles, second);
            ByteVector c = ByteVector.fromArray(BYTES, middles, third);
            ByteVector middle =
                    a.lanewise(UMIN, b).lanewise(UMAX, a.lanewise(UMAX, b).lanewise(UMIN, c));
            BYTE.cast(low.lanewise(UMIN, middle)
                            .lanewise(UMAX, low.lanewise(UMAX, middle).lanewise(UMIN, high))
                            .or(white))
                    .intoArray(to, at + i);
        }
    }

    /** Sorts the columns of five rows into five that all start at one index. They may be the same rows. */
    static void sortFive(Run[] in, Run[] out, int n) {
        FIVE.run(n, k -> sortFiveLoop(in, out, k));
    }

    private static void sortFiveLoop(Run[] in, Run[] out, int n) {
        if (n == 0) {
            return;
        }
        byte[] aIn = in[0].bytes();
        byte[] bIn = in[1].bytes();
        byte[] cIn = in[2].bytes();
        byte[] dIn = in[3].bytes();
        byte[] eIn = in[4].bytes();
        int aAt = in[0].at();
        int bAt = in[1].at();
        int cAt = in[2].at();
        int dAt = in[3].at();
        int eAt = in[4].at();
        byte[] aOut = out[0].bytes();
        byte[] bOut = out[1].bytes();
        byte[] cOut = out[2].bytes();
        byte[] dOut = out[3].bytes();
        byte[] eOut = out[4].bytes();
        int to = out[0].at();
        for (int i = 0; i < n; i += LANES) {
            ByteVector a = BYTE.cast(ByteVector.fromArray(BYTES, aIn, aAt + i));
            ByteVector b = BYTE.cast(ByteVector.fromArray(BYTES, bIn, bAt + i));
            ByteVector c = BYTE.cast(ByteVector.fromArray(BYTES, cIn, cAt + i));
            ByteVector d = BYTE.cast(ByteVector.fromArray(BYTES, dIn, dAt + i));
            ByteVector e = BYTE.cast(ByteVector.fromArray(BYTES, eIn, eAt + i));
            ByteVector less = a.lanewise(UMIN, b);
            b = a.lanewise(UMAX, b);
            a = less;
            less = d.lanewise(UMIN, e);
            e = d.lanewise(UMAX, e);
            d = less;
            less = c.lanewise(UMIN, e);
            e = c.lanewise(UMAX, e);
            c = less;
            less = c.lanewise(UMIN, d);
            d = c.lanewise(UMAX, d);
            c = less;
            less = b.lanewise(UMIN, e);
            e = b.lanewise(UMAX, e);
            b = less;
            less = a.lanewise(UMIN, d);
            d = a.lanewise(UMAX, d);
            a = less;
            less = a.lanewise(UMIN, c);
            c = a.lanewise(UMAX, c);
            a = less;
            less = b.lanewise(UMIN, d);
            d = b.lanewise(UMAX, d);
            b = less;
            less = b.lanewise(UMIN, c);
            c = b.lanewise(UMAX, c);
            b = less;
            BYTE.cast(a).intoArray(aOut, to + i);
            BYTE.cast(b).intoArray(bOut, to + i);
            BYTE.cast(c).intoArray(cOut, to + i);
            BYTE.cast(d).intoArray(dOut, to + i);
            BYTE.cast(e).intoArray(eOut, to + i);
        }
    }

    /** Finds each median bit by bit, by counting the samples below a guess. A window has at most 255 samples. */
    static void median(byte[][] rows, int top, int side, int stride, int padding, Run out, int n) {
        ByteVector white = IntVector.broadcast(INTS, padding).reinterpretAsBytes();
        byte half = (byte) (side * side / 2);
        for (int i = 0; i < n; i += 2 * LANES) {
            ByteVector first = ByteVector.zero(BYTES);
            ByteVector second = first;
            for (int bit = 128; bit > 0; bit >>= 1) {
                ByteVector firstGuess = first.or((byte) bit);
                ByteVector secondGuess = second.or((byte) bit);
                ByteVector firstBelow = ByteVector.zero(BYTES);
                ByteVector secondBelow = firstBelow;
                for (int j = top; j < top + side; j++) {
                    byte[] row = rows[j];
                    for (int k = 0; k < side; k++) {
                        int at = i + k * stride;
                        firstBelow = firstBelow.add(
                                (byte) 1,
                                ByteVector.fromArray(BYTES, row, at).compare(VectorOperators.ULT, firstGuess));
                        secondBelow = secondBelow.add(
                                (byte) 1,
                                ByteVector.fromArray(BYTES, row, at + LANES).compare(VectorOperators.ULT, secondGuess));
                    }
                }
                first = first.blend(firstGuess, firstBelow.compare(VectorOperators.ULE, half));
                second = second.blend(secondGuess, secondBelow.compare(VectorOperators.ULE, half));
            }
            BYTE.cast(first.or(white)).intoArray(out.bytes(), out.at() + i);
            BYTE.cast(second.or(white)).intoArray(out.bytes(), out.at() + i + LANES);
        }
    }
}
