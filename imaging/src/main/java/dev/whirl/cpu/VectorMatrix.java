package dev.whirl.cpu;

import static dev.whirl.cpu.Exact.BYTE;
import static dev.whirl.cpu.Lanes.FLOATS;
import static dev.whirl.cpu.Lanes.INTS;
import static dev.whirl.cpu.Lanes.LANES;
import static dev.whirl.cpu.Species.BYTES;
import static jdk.incubator.vector.VectorOperators.EQ;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorShuffle;

/**
 * The loops of {@link ByteMatrix}, on rows of {@code n} pixels. No vector passes through a method of ours, which C2 would
 * have no room left to inline.
 */
final class VectorMatrix {
    /** Adding this to a float rounds it. Its bits then lie from those of this up by the whole number, or else beyond. */
    static final float ROUNDER = 1 << 23;

    static final int BLACK = Float.floatToRawIntBits(ROUNDER);
    static final int WHITE = BLACK + 255;

    private static final VectorShuffle<Integer> NEIGHBOUR = VectorShuffle.fromOp(INTS, i -> i ^ 1);
    private static final Primer TO_ONE = new Primer(64);
    private static final Primer TO_THREE = new Primer(128);
    private static final Primer BY_ALPHA = new Primer(128);
    private static final Primer TO_CHROMA = new Primer(64);

    private VectorMatrix() {}

    static void toOne(PlanePass pass, Run in, Run out, int n) {
        TO_ONE.run(n, k -> toOneLoop(pass, in, out, k));
    }

    private static void toOneLoop(PlanePass pass, Run in, Run out, int n) {
        if (n == 0) {
            return;
        }
        ByteVector pick = ByteVector.fromArray(BYTES, pass.pick, 0);
        ByteVector drop = ByteVector.fromArray(BYTES, pass.drop, 0);
        float[] weights = pass.weights[0];
        FloatVector w0 = FloatVector.broadcast(FLOATS, weights[0]);
        FloatVector w1 = FloatVector.broadcast(FLOATS, weights[1]);
        FloatVector w2 = FloatVector.broadcast(FLOATS, weights[2]);
        FloatVector constant = FloatVector.broadcast(FLOATS, weights[3]);
        IntVector alpha = IntVector.broadcast(INTS, pass.alpha);
        IntVector top = alpha.lanewise(XOR, BLACK ^ (255 << 24));
        byte[] from = in.bytes();
        byte[] to = out.bytes();
        int inStep = pass.inStride * LANES;
        int outStep = pass.outStride * LANES;
        for (int i = in.at(), j = out.at(), end = j + n * pass.outStride; j < end; i += inStep, j += outStep) {
            IntVector pixels =
                    pick.selectFrom(ByteVector.fromArray(BYTES, from, i)).reinterpretAsInts();
            FloatVector sum = w0.fma(pixels.and(0xff).convertShape(I2F, FLOATS, 0), constant);
            sum = w1.fma(pixels.and(0xff00).convertShape(I2F, FLOATS, 0), sum);
            sum = w2.fma(pixels.and(0xff0000).convertShape(I2F, FLOATS, 0), sum);
            IntVector level = sum.add(ROUNDER).reinterpretAsInts().max(BLACK).min(WHITE);
            IntVector word = pixels.and(alpha).lanewise(XOR, top).lanewise(XOR, level);
            BYTE.cast(drop.selectFrom(word.reinterpretAsBytes())).intoArray(to, j);
        }
    }

    static void toThree(PlanePass pass, Run in, Run out, int n) {
        TO_THREE.run(n, k -> toThreeLoop(pass, in, out, k));
    }

    private static void toThreeLoop(PlanePass pass, Run in, Run out, int n) {
        if (n == 0) {
            return;
        }
        ByteVector pick = ByteVector.fromArray(BYTES, pass.pick, 0);
        ByteVector drop = ByteVector.fromArray(BYTES, pass.drop, 0);
        float[][] weights = pass.weights;
        FloatVector a0 = FloatVector.broadcast(FLOATS, weights[0][0]);
        FloatVector a1 = FloatVector.broadcast(FLOATS, weights[0][1]);
        FloatVector a2 = FloatVector.broadcast(FLOATS, weights[0][2]);
        FloatVector a3 = FloatVector.broadcast(FLOATS, weights[0][3]);
        FloatVector b0 = FloatVector.broadcast(FLOATS, weights[1][0]);
        FloatVector b1 = FloatVector.broadcast(FLOATS, weights[1][1]);
        FloatVector b2 = FloatVector.broadcast(FLOATS, weights[1][2]);
        FloatVector b3 = FloatVector.broadcast(FLOATS, weights[1][3]);
        FloatVector c0 = FloatVector.broadcast(FLOATS, weights[2][0]);
        FloatVector c1 = FloatVector.broadcast(FLOATS, weights[2][1]);
        FloatVector c2 = FloatVector.broadcast(FLOATS, weights[2][2]);
        FloatVector c3 = FloatVector.broadcast(FLOATS, weights[2][3]);
        IntVector alpha = IntVector.broadcast(INTS, pass.alpha);
        IntVector top = alpha.lanewise(XOR, BLACK ^ (255 << 24));
        byte[] from = in.bytes();
        byte[] to = out.bytes();
        int inStep = pass.inStride * LANES;
        int outStep = pass.outStride * LANES;
        for (int i = in.at(), j = out.at(), end = j + n * pass.outStride; j < end; i += inStep, j += outStep) {
            IntVector pixels =
                    pick.selectFrom(ByteVector.fromArray(BYTES, from, i)).reinterpretAsInts();
            FloatVector x = (FloatVector) pixels.and(0xff).convertShape(I2F, FLOATS, 0);
            FloatVector y = (FloatVector) pixels.and(0xff00).convertShape(I2F, FLOATS, 0);
            FloatVector z = (FloatVector) pixels.and(0xff0000).convertShape(I2F, FLOATS, 0);
            IntVector a = z.fma(a2, y.fma(a1, x.fma(a0, a3))).add(ROUNDER).reinterpretAsInts();
            IntVector b = z.fma(b2, y.fma(b1, x.fma(b0, b3))).add(ROUNDER).reinterpretAsInts();
            IntVector c = z.fma(c2, y.fma(c1, x.fma(c0, c3))).add(ROUNDER).reinterpretAsInts();
            IntVector word = pixels.and(alpha)
                    .lanewise(XOR, top)
                    .lanewise(XOR, a.max(BLACK).min(WHITE))
                    .or(b.max(BLACK).min(WHITE).lanewise(LSHL, 8))
                    .or(c.max(BLACK).min(WHITE).lanewise(LSHL, 16));
            BYTE.cast(drop.selectFrom(word.reinterpretAsBytes())).intoArray(to, j);
        }
    }

    /** Colour's factor is a·gain + reciprocal / a, of which one is zero; it is 0 where a is. */
    static void byAlpha(AlphaPass pass, Run in, Run out, int n) {
        BY_ALPHA.run(n, k -> byAlphaLoop(pass, in, out, k));
    }

    private static void byAlphaLoop(AlphaPass pass, Run in, Run out, int n) {
        if (n == 0) {
            return;
        }
        ByteVector pick = ByteVector.fromArray(BYTES, pass.pick, 0);
        ByteVector drop = ByteVector.fromArray(BYTES, pass.drop, 0);
        float[][] weights = pass.weights;
        FloatVector a0 = FloatVector.broadcast(FLOATS, weights[0][0]);
        FloatVector a1 = FloatVector.broadcast(FLOATS, weights[0][1]);
        FloatVector a2 = FloatVector.broadcast(FLOATS, weights[0][2]);
        FloatVector a3 = FloatVector.broadcast(FLOATS, weights[0][3]);
        FloatVector a4 = FloatVector.broadcast(FLOATS, weights[0][4]);
        FloatVector b0 = FloatVector.broadcast(FLOATS, weights[1][0]);
        FloatVector b1 = FloatVector.broadcast(FLOATS, weights[1][1]);
        FloatVector b2 = FloatVector.broadcast(FLOATS, weights[1][2]);
        FloatVector b3 = FloatVector.broadcast(FLOATS, weights[1][3]);
        FloatVector b4 = FloatVector.broadcast(FLOATS, weights[1][4]);
        FloatVector c0 = FloatVector.broadcast(FLOATS, weights[2][0]);
        FloatVector c1 = FloatVector.broadcast(FLOATS, weights[2][1]);
        FloatVector c2 = FloatVector.broadcast(FLOATS, weights[2][2]);
        FloatVector c3 = FloatVector.broadcast(FLOATS, weights[2][3]);
        FloatVector c4 = FloatVector.broadcast(FLOATS, weights[2][4]);
        FloatVector gain = FloatVector.broadcast(FLOATS, pass.gain);
        FloatVector reciprocal = FloatVector.broadcast(FLOATS, pass.reciprocal);
        IntVector alpha = IntVector.broadcast(INTS, pass.alpha);
        IntVector top = alpha.lanewise(XOR, BLACK ^ (255 << 24));
        byte[] from = in.bytes();
        byte[] to = out.bytes();
        int inStep = pass.inStride * LANES;
        int outStep = pass.outStride * LANES;
        for (int i = in.at(), j = out.at(), end = j + n * pass.outStride; j < end; i += inStep, j += outStep) {
            IntVector pixels =
                    pick.selectFrom(ByteVector.fromArray(BYTES, from, i)).reinterpretAsInts();
            FloatVector w = (FloatVector) pixels.lanewise(LSHR, 24).convertShape(I2F, FLOATS, 0);
            FloatVector factor = w.fma(gain, reciprocal.div(w)).blend(0, w.compare(EQ, 0));
            FloatVector x = factor.mul(pixels.and(0xff).convertShape(I2F, FLOATS, 0));
            FloatVector y = factor.mul(pixels.and(0xff00).convertShape(I2F, FLOATS, 0));
            FloatVector z = factor.mul(pixels.and(0xff0000).convertShape(I2F, FLOATS, 0));
            IntVector a =
                    w.fma(a3, z.fma(a2, y.fma(a1, x.fma(a0, a4)))).add(ROUNDER).reinterpretAsInts();
            IntVector b =
                    w.fma(b3, z.fma(b2, y.fma(b1, x.fma(b0, b4)))).add(ROUNDER).reinterpretAsInts();
            IntVector c =
                    w.fma(c3, z.fma(c2, y.fma(c1, x.fma(c0, c4)))).add(ROUNDER).reinterpretAsInts();
            IntVector word = pixels.and(alpha)
                    .lanewise(XOR, top)
                    .lanewise(XOR, a.max(BLACK).min(WHITE))
                    .or(b.max(BLACK).min(WHITE).lanewise(LSHL, 8))
                    .or(c.max(BLACK).min(WHITE).lanewise(LSHL, 16));
            BYTE.cast(drop.selectFrom(word.reinterpretAsBytes())).intoArray(to, j);
        }
    }

    /** Both pixels of a pair get their block's sums; the first makes U of them, and the second V. */
    static void toChroma(ChromaPass pass, Run above, Run below, Run u, Run v, int n) {
        TO_CHROMA.run(n, k -> toChromaLoop(pass, above, below, u, v, k));
    }

    private static void toChromaLoop(ChromaPass pass, Run above, Run below, Run u, Run v, int n) {
        if (n == 0) {
            return;
        }
        ByteVector pick = ByteVector.fromArray(BYTES, pass.pick, 0);
        ByteVector dropU = ByteVector.fromArray(BYTES, pass.drops[0], 0);
        ByteVector dropV = ByteVector.fromArray(BYTES, pass.drops[1], 0);
        FloatVector w0 = FloatVector.fromArray(FLOATS, pass.weights[0], 0);
        FloatVector w1 = FloatVector.fromArray(FLOATS, pass.weights[1], 0);
        FloatVector w2 = FloatVector.fromArray(FLOATS, pass.weights[2], 0);
        FloatVector constant = FloatVector.fromArray(FLOATS, pass.weights[3], 0);
        byte[] upper = above.bytes();
        byte[] lower = below.bytes();
        byte[] toU = u.bytes();
        byte[] toV = v.bytes();
        int upperAt = above.at();
        int lowerAt = below.at();
        int uAt = u.at();
        int vAt = v.at();
        int inStep = pass.inStride * LANES;
        int outStep = pass.outStride * LANES / 2;
        for (int i = 0, j = 0, end = n * pass.inStride; i < end; i += inStep, j += outStep) {
            IntVector first = pick.selectFrom(ByteVector.fromArray(BYTES, upper, upperAt + i))
                    .reinterpretAsInts();
            IntVector second = pick.selectFrom(ByteVector.fromArray(BYTES, lower, lowerAt + i))
                    .reinterpretAsInts();
            IntVector outer = first.and(0xff00ff).add(second.and(0xff00ff));
            IntVector inner = first.and(0xff00).add(second.and(0xff00));
            outer = outer.add(outer.rearrange(NEIGHBOUR));
            inner = inner.add(inner.rearrange(NEIGHBOUR));
            FloatVector sum = w0.fma(outer.and(0xffff).convertShape(I2F, FLOATS, 0), constant);
            sum = w1.fma(inner.lanewise(LSHR, 8).convertShape(I2F, FLOATS, 0), sum);
            sum = w2.fma(outer.lanewise(LSHR, 16).convertShape(I2F, FLOATS, 0), sum);
            ByteVector levels =
                    sum.add(ROUNDER).reinterpretAsInts().max(BLACK).min(WHITE).reinterpretAsBytes();
            BYTE.cast(dropU.selectFrom(levels)).intoArray(toU, uAt + j);
            BYTE.cast(dropV.selectFrom(levels)).intoArray(toV, vAt + j);
        }
    }
}
