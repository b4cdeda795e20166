package dev.whirl.cpu;

import static dev.whirl.cpu.Exact.BYTE_OF_SHORT;
import static dev.whirl.cpu.Exact.SHORT;
import static dev.whirl.cpu.Lanes.FLOATS;
import static dev.whirl.cpu.Lanes.LANES;
import static dev.whirl.cpu.Species.BYTE_PER_SHORT;
import static dev.whirl.cpu.Species.ROUNDER;
import static dev.whirl.cpu.Species.SHORTS;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.S2B;
import static jdk.incubator.vector.VectorOperators.ZERO_EXTEND_B2S;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;

/**
 * Weighted sums between rows of bytes and rows of 16-bit fixed point. Weights and sums are floats. Read as ints, a vector
 * of shorts becomes two of floats with no shuffle: its odd samples are in the high halves, where the even ones disturb
 * them by less than a unit, and its even samples are shifted there.
 *
 * <p>Terms go through a few at a time, in loops with no inner loop, where C2 checks bounds once a row. No vector
 * passes through a method of ours, as in {@link VectorGathers}.
 */
final class VectorFixedPoint {
    /** What one level is in fixed point, which leaves room for twice white either side of zero. */
    static final float UNIT = 64;

    /** Weights whose sum is this near to 1 keep white. */
    static final double NEGLIGIBLE = 1e-4;

    /** Undoes a short's place in the high half of an int. */
    static final float HIGH = 0x1p-16f;

    /** The samples that a loop takes at a time. */
    static final int STEP = 2 * LANES;

    private static final Primer THREE = new Primer();
    private static final Primer SEVEN = new Primer();
    private static final Primer SUM = new Primer();
    private static final Primer PACK = new Primer();

    private VectorFixedPoint() {}

    /** A vector's worth of pixels that are white at an offset, if that is not -1, and otherwise 0. */
    static short[] whites(int offset, int stride) {
        short[] whites = new short[STEP];
        for (int i = offset; i >= 0 && i < STEP; i += stride) {
            whites[i] = 255;
        }
        return whites;
    }

    /** A sum of rows of bytes, which must fit a short. Each group of terms is rounded. */
    static void fromBytes(byte[] rows, Terms terms, short[] out, int at, int n) {
        Group group = terms.group;
        group.rewind();
        do {
            short keep = (short) (group.isFirst() ? 0 : -1);
            if (group.takeThree()) {
                THREE.run(n, length -> addThree(rows, group, keep, out, at, length));
            } else {
                group.takeSingle();
                group.takePairs();
                SEVEN.run(n, length -> addSeven(rows, group, keep, out, at, length));
            }
        } while (group.hasMore());
    }

    /**
     * A sum of rows of shorts, rounded and clamped. Before clamping it must fit a short, as must each pair. The row at
     * {@code spare} is overwritten.
     */
    static void toBytes(short[] rows, Terms terms, int spare, short[] whites, byte[] out, int at, int n) {
        Group group = terms.group;
        float unit = terms.magnitude() / 2;
        group.rewind();
        group.takeSingle();
        group.takePairs();
        while (group.hasMore()) {
            SUM.run(n, length -> sumSeven(rows, group, HIGH / unit, spare, length));
            group.setSingle(spare, unit);
            group.takePairs();
        }
        PACK.run(n, length -> packSeven(rows, group, whites, out, at, length));
    }

    private static void addThree(byte[] rows, Group group, short keep, short[] out, int at, int n) {
        if (n == 0) {
            return;
        }
        int a0 = group.starts[0];
        int b0 = group.starts[2];
        int c0 = group.starts[4];
        FloatVector aWeight = FloatVector.broadcast(FLOATS, group.weights[0] * HIGH);
        FloatVector bWeight = FloatVector.broadcast(FLOATS, group.weights[1] * HIGH);
        FloatVector cWeight = FloatVector.broadcast(FLOATS, group.weights[2] * HIGH);
        for (int i = 0; i < n; i += STEP) {
            IntVector a = ByteVector.fromArray(BYTE_PER_SHORT, rows, a0 + i)
                    .convertShape(ZERO_EXTEND_B2S, SHORTS, 0)
                    .reinterpretAsInts();
            IntVector b = ByteVector.fromArray(BYTE_PER_SHORT, rows, b0 + i)
                    .convertShape(ZERO_EXTEND_B2S, SHORTS, 0)
                    .reinterpretAsInts();
            IntVector c = ByteVector.fromArray(BYTE_PER_SHORT, rows, c0 + i)
                    .convertShape(ZERO_EXTEND_B2S, SHORTS, 0)
                    .reinterpretAsInts();
            FloatVector even = ((FloatVector) a.lanewise(LSHL, 16).convertShape(I2F, FLOATS, 0)).mul(aWeight);
            even = ((FloatVector) b.lanewise(LSHL, 16).convertShape(I2F, FLOATS, 0)).fma(bWeight, even);
            even = ((FloatVector) c.lanewise(LSHL, 16).convertShape(I2F, FLOATS, 0)).fma(cWeight, even);
            FloatVector odd = ((FloatVector) a.convertShape(I2F, FLOATS, 0)).mul(aWeight);
            odd = ((FloatVector) b.convertShape(I2F, FLOATS, 0)).fma(bWeight, odd);
            odd = ((FloatVector) c.convertShape(I2F, FLOATS, 0)).fma(cWeight, odd);
            ShortVector sum = even.add(ROUNDER)
                    .reinterpretAsInts()
                    .and(0xffff)
                    .or(odd.add(ROUNDER).reinterpretAsInts().lanewise(LSHL, 16))
                    .reinterpretAsShorts();
            SHORT.cast(ShortVector.fromArray(SHORTS, out, at + i).and(keep).add(sum))
                    .intoArray(out, at + i);
        }
    }

    private static void addSeven(byte[] rows, Group group, short keep, short[] out, int at, int n) {
        if (n == 0) {
            return;
        }
        int a0 = group.starts[0];
        int a1 = group.starts[1];
        int b0 = group.starts[2];
        int b1 = group.starts[3];
        int c0 = group.starts[4];
        int c1 = group.starts[5];
        int d0 = group.starts[6];
        FloatVector aWeight = FloatVector.broadcast(FLOATS, group.weights[0] * HIGH);
        FloatVector bWeight = FloatVector.broadcast(FLOATS, group.weights[1] * HIGH);
        FloatVector cWeight = FloatVector.broadcast(FLOATS, group.weights[2] * HIGH);
        FloatVector dWeight = FloatVector.broadcast(FLOATS, group.weights[3] * HIGH);
        for (int i = 0; i < n; i += STEP) {
            IntVector a = ByteVector.fromArray(BYTE_PER_SHORT, rows, a0 + i)
                    .convertShape(ZERO_EXTEND_B2S, SHORTS, 0)
                    .reinterpretAsInts()
                    .add(ByteVector.fromArray(BYTE_PER_SHORT, rows, a1 + i)
                            .convertShape(ZERO_EXTEND_B2S, SHORTS, 0)
                            .reinterpretAsInts());
            IntVector b = ByteVector.fromArray(BYTE_PER_SHORT, rows, b0 + i)
                    .convertShape(ZERO_EXTEND_B2S, SHORTS, 0)
                    .reinterpretAsInts()
                    .add(ByteVector.fromArray(BYTE_PER_SHORT, rows, b1 + i)
                            .convertShape(ZERO_EXTEND_B2S, SHORTS, 0)
                            .reinterpretAsInts());
            IntVector c = ByteVector.fromArray(BYTE_PER_SHORT, rows, c0 + i)
                    .convertShape(ZERO_EXTEND_B2S, SHORTS, 0)
                    .reinterpretAsInts()
                    .add(ByteVector.fromArray(BYTE_PER_SHORT, rows, c1 + i)
                            .convertShape(ZERO_EXTEND_B2S, SHORTS, 0)
                            .reinterpretAsInts());
            IntVector d = ByteVector.fromArray(BYTE_PER_SHORT, rows, d0 + i)
                    .convertShape(ZERO_EXTEND_B2S, SHORTS, 0)
                    .reinterpretAsInts();
            FloatVector even = ((FloatVector) a.lanewise(LSHL, 16).convertShape(I2F, FLOATS, 0)).mul(aWeight);
            even = ((FloatVector) b.lanewise(LSHL, 16).convertShape(I2F, FLOATS, 0)).fma(bWeight, even);
            even = ((FloatVector) c.lanewise(LSHL, 16).convertShape(I2F, FLOATS, 0)).fma(cWeight, even);
            even = ((FloatVector) d.lanewise(LSHL, 16).convertShape(I2F, FLOATS, 0)).fma(dWeight, even);
            FloatVector odd = ((FloatVector) a.convertShape(I2F, FLOATS, 0)).mul(aWeight);
            odd = ((FloatVector) b.convertShape(I2F, FLOATS, 0)).fma(bWeight, odd);
            odd = ((FloatVector) c.convertShape(I2F, FLOATS, 0)).fma(cWeight, odd);
            odd = ((FloatVector) d.convertShape(I2F, FLOATS, 0)).fma(dWeight, odd);
            ShortVector sum = even.add(ROUNDER)
                    .reinterpretAsInts()
                    .and(0xffff)
                    .or(odd.add(ROUNDER).reinterpretAsInts().lanewise(LSHL, 16))
                    .reinterpretAsShorts();
            SHORT.cast(ShortVector.fromArray(SHORTS, out, at + i).and(keep).add(sum))
                    .intoArray(out, at + i);
        }
    }

    private static void sumSeven(short[] rows, Group group, float factor, int at, int n) {
        if (n == 0) {
            return;
        }
        int a0 = group.starts[0];
        int a1 = group.starts[1];
        int b0 = group.starts[2];
        int b1 = group.starts[3];
        int c0 = group.starts[4];
        int c1 = group.starts[5];
        int d0 = group.starts[6];
        FloatVector aWeight = FloatVector.broadcast(FLOATS, group.weights[0] * factor);
        FloatVector bWeight = FloatVector.broadcast(FLOATS, group.weights[1] * factor);
        FloatVector cWeight = FloatVector.broadcast(FLOATS, group.weights[2] * factor);
        FloatVector dWeight = FloatVector.broadcast(FLOATS, group.weights[3] * factor);
        for (int i = 0; i < n; i += STEP) {
            IntVector a = ShortVector.fromArray(SHORTS, rows, a0 + i)
                    .add(ShortVector.fromArray(SHORTS, rows, a1 + i))
                    .reinterpretAsInts();
            IntVector b = ShortVector.fromArray(SHORTS, rows, b0 + i)
                    .add(ShortVector.fromArray(SHORTS, rows, b1 + i))
                    .reinterpretAsInts();
            IntVector c = ShortVector.fromArray(SHORTS, rows, c0 + i)
                    .add(ShortVector.fromArray(SHORTS, rows, c1 + i))
                    .reinterpretAsInts();
            IntVector d = ShortVector.fromArray(SHORTS, rows, d0 + i).reinterpretAsInts();
            FloatVector even = ((FloatVector) a.lanewise(LSHL, 16).convertShape(I2F, FLOATS, 0)).mul(aWeight);
            even = ((FloatVector) b.lanewise(LSHL, 16).convertShape(I2F, FLOATS, 0)).fma(bWeight, even);
            even = ((FloatVector) c.lanewise(LSHL, 16).convertShape(I2F, FLOATS, 0)).fma(cWeight, even);
            even = ((FloatVector) d.lanewise(LSHL, 16).convertShape(I2F, FLOATS, 0)).fma(dWeight, even);
            FloatVector odd = ((FloatVector) a.convertShape(I2F, FLOATS, 0)).mul(aWeight);
            odd = ((FloatVector) b.convertShape(I2F, FLOATS, 0)).fma(bWeight, odd);
            odd = ((FloatVector) c.convertShape(I2F, FLOATS, 0)).fma(cWeight, odd);
            odd = ((FloatVector) d.convertShape(I2F, FLOATS, 0)).fma(dWeight, odd);
            ShortVector sum = even.add(ROUNDER)
                    .reinterpretAsInts()
                    .and(0xffff)
                    .or(odd.add(ROUNDER).reinterpretAsInts().lanewise(LSHL, 16))
                    .reinterpretAsShorts();
            SHORT.cast(sum).intoArray(rows, at + i);
        }
    }

    private static void packSeven(short[] rows, Group group, short[] whites, byte[] out, int at, int n) {
        if (n == 0) {
            return;
        }
        int a0 = group.starts[0];
        int a1 = group.starts[1];
        int b0 = group.starts[2];
        int b1 = group.starts[3];
        int c0 = group.starts[4];
        int c1 = group.starts[5];
        int d0 = group.starts[6];
        FloatVector aWeight = FloatVector.broadcast(FLOATS, group.weights[0] * HIGH);
        FloatVector bWeight = FloatVector.broadcast(FLOATS, group.weights[1] * HIGH);
        FloatVector cWeight = FloatVector.broadcast(FLOATS, group.weights[2] * HIGH);
        FloatVector dWeight = FloatVector.broadcast(FLOATS, group.weights[3] * HIGH);
        ShortVector least = ShortVector.fromArray(SHORTS, whites, 0);
        for (int i = 0; i < n; i += STEP) {
            IntVector a = ShortVector.fromArray(SHORTS, rows, a0 + i)
                    .add(ShortVector.fromArray(SHORTS, rows, a1 + i))
                    .reinterpretAsInts();
            IntVector b = ShortVector.fromArray(SHORTS, rows, b0 + i)
                    .add(ShortVector.fromArray(SHORTS, rows, b1 + i))
                    .reinterpretAsInts();
            IntVector c = ShortVector.fromArray(SHORTS, rows, c0 + i)
                    .add(ShortVector.fromArray(SHORTS, rows, c1 + i))
                    .reinterpretAsInts();
            IntVector d = ShortVector.fromArray(SHORTS, rows, d0 + i).reinterpretAsInts();
            FloatVector even = ((FloatVector) a.lanewise(LSHL, 16).convertShape(I2F, FLOATS, 0)).mul(aWeight);
            even = ((FloatVector) b.lanewise(LSHL, 16).convertShape(I2F, FLOATS, 0)).fma(bWeight, even);
            even = ((FloatVector) c.lanewise(LSHL, 16).convertShape(I2F, FLOATS, 0)).fma(cWeight, even);
            even = ((FloatVector) d.lanewise(LSHL, 16).convertShape(I2F, FLOATS, 0)).fma(dWeight, even);
            FloatVector odd = ((FloatVector) a.convertShape(I2F, FLOATS, 0)).mul(aWeight);
            odd = ((FloatVector) b.convertShape(I2F, FLOATS, 0)).fma(bWeight, odd);
            odd = ((FloatVector) c.convertShape(I2F, FLOATS, 0)).fma(cWeight, odd);
            odd = ((FloatVector) d.convertShape(I2F, FLOATS, 0)).fma(dWeight, odd);
            ShortVector sum = even.add(ROUNDER)
                    .reinterpretAsInts()
                    .and(0xffff)
                    .or(odd.add(ROUNDER).reinterpretAsInts().lanewise(LSHL, 16))
                    .reinterpretAsShorts();
            BYTE_OF_SHORT
                    .cast(sum.max(least).min((short) 255).convertShape(S2B, BYTE_PER_SHORT, 0))
                    .intoArray(out, at + i);
        }
    }
}
