package dev.whirl.cpu;

import static jdk.incubator.vector.VectorOperators.UMAX;
import static jdk.incubator.vector.VectorOperators.UMIN;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The Vector API loops of {@link ByteShortcut}, on unsigned bytes. Rows have slack, so no loop needs a tail. */
final class VectorBytes {
    private static final VectorSpecies<Byte> BYTES = Lanes.FLOATS.withLanes(byte.class);
    private static final int LANES = BYTES.length();

    private VectorBytes() {}

    private static ByteVector load(byte[] array, int at) {
        return ByteVector.fromArray(BYTES, array, at);
    }

    /** In place: each sample against the one {@code offset} further on in another row, or in the same. */
    static void extreme(byte[] row, byte[] other, int offset, boolean greatest, int n) {
        for (int i = 0; greatest && i < n; i += LANES) {
            load(row, i).lanewise(UMAX, load(other, i + offset)).intoArray(row, i);
        }
        for (int i = 0; !greatest && i < n; i += LANES) {
            load(row, i).lanewise(UMIN, load(other, i + offset)).intoArray(row, i);
        }
    }

    /** The median of nine is the middle one of its columns' greatest low, middle middle and least high. */
    static void medianOfNine(byte[][] rows, int top, int stride, byte[][] spare, byte[] out, int n) {
        sortColumns(rows[top], rows[top + 1], rows[top + 2], spare, n + 2 * stride);
        byte[] low = spare[0];
        byte[] middle = spare[1];
        byte[] high = spare[2];
        for (int i = 0; i < n; i += LANES) {
            int second = i + stride;
            int third = second + stride;
            middleOf(
                            load(low, i).lanewise(UMAX, load(low, second)).lanewise(UMAX, load(low, third)),
                            middleOf(load(middle, i), load(middle, second), load(middle, third)),
                            load(high, i).lanewise(UMIN, load(high, second)).lanewise(UMIN, load(high, third)))
                    .intoArray(out, i);
        }
    }

    private static void sortColumns(byte[] top, byte[] level, byte[] bottom, byte[][] sorted, int n) {
        byte[] low = sorted[0];
        byte[] middle = sorted[1];
        byte[] high = sorted[2];
        for (int i = 0; i < n; i += LANES) {
            ByteVector a = load(top, i);
            ByteVector b = load(level, i);
            ByteVector c = load(bottom, i);
            a.lanewise(UMIN, b).lanewise(UMIN, c).intoArray(low, i);
            middleOf(a, b, c).intoArray(middle, i);
            a.lanewise(UMAX, b).lanewise(UMAX, c).intoArray(high, i);
        }
    }

    private static ByteVector middleOf(ByteVector a, ByteVector b, ByteVector c) {
        return a.lanewise(UMIN, b).lanewise(UMAX, a.lanewise(UMAX, b).lanewise(UMIN, c));
    }

    /** Finds each median bit by bit, by counting the samples below a guess. A window has at most 255 samples. */
    static void median(byte[][] rows, int top, int side, int stride, byte[] out, int n) {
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
                        firstBelow = firstBelow.add((byte) 1, load(row, at).compare(VectorOperators.ULT, firstGuess));
                        secondBelow = secondBelow.add(
                                (byte) 1, load(row, at + LANES).compare(VectorOperators.ULT, secondGuess));
                    }
                }
                first = first.blend(firstGuess, firstBelow.compare(VectorOperators.ULE, half));
                second = second.blend(secondGuess, secondBelow.compare(VectorOperators.ULE, half));
            }
            first.intoArray(out, i);
            second.intoArray(out, i + LANES);
        }
    }

    /** Whether {@link #lookUp} can hold its table in four vectors. */
    static boolean canLookUp() {
        return LANES == 64;
    }

    static void lookUp(byte[] table, byte[] in, byte[] out, int n) {
        ByteVector first = load(table, 0);
        ByteVector second = load(table, 64);
        ByteVector third = load(table, 128);
        ByteVector fourth = load(table, 192);
        for (int i = 0; i < n; i += LANES) {
            ByteVector index = load(in, i);
            index.selectFrom(first, second)
                    .blend(index.selectFrom(third, fourth), index.compare(VectorOperators.LT, 0))
                    .intoArray(out, i);
        }
    }

    static void restore(byte[] row, byte[] source, int offset, int stride, int n) {
        VectorMask<Byte> taken =
                ByteVector.zero(BYTES).addIndex(1).and((byte) (stride - 1)).eq((byte) offset);
        for (int i = 0; i < n; i += LANES) {
            load(row, i).blend(load(source, i), taken).intoArray(row, i);
        }
    }
}
