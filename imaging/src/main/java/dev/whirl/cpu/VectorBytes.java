package dev.whirl.cpu;

import static dev.whirl.cpu.Exact.BYTE;
import static dev.whirl.cpu.Lanes.INTS;
import static dev.whirl.cpu.Species.BYTES;
import static dev.whirl.cpu.Species.SHORTS;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHR;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorOperators;

/** The Vector API loops that look bytes up, mix them, or move them about. */
final class VectorBytes {
    private static final int LANES = BYTES.length();

    /** Times a byte, this puts it in each of an int's. */
    private static final int EACH = 0x01010101;

    private static final byte[] NO_BITS = new byte[LANES];
    private static final byte[][] REVERSALS = {reversal(1), reversal(2), reversal(3), reversal(4)};
    private static final Primer LOOK_UP = new Primer();
    private static final Primer MIX = new Primer();
    private static final Primer GATHER = new Primer(64);
    private static final Primer REARRANGE = new Primer();
    private static final Primer ADD = new Primer();
    private static final Primer SCALE = new Primer(64);

    private VectorBytes() {}

    private static byte[] reversal(int size) {
        int[] last = new int[size];
        for (int k = 0; k < size; k++) {
            last[k] = (LANES / size - 1) * size + k;
        }
        return Shuffles.between(-size, last);
    }

    /** Whether vectors are the widest, so that {@link #lookUp} can hold its table in four. */
    static boolean areWidest() {
        return LANES == Shuffles.WIDEST;
    }

    /** See {@link Loops#lookUp}. */
    static void lookUp(byte[] table, Run in, int kept, int set, Run out, int n) {
        LOOK_UP.run(n, k -> lookUpLoop(table, in, kept, set, out, k));
    }

    private static void lookUpLoop(byte[] table, Run in, int kept, int set, Run out, int n) {
        if (n == 0) {
            return;
        }
        ByteVector first = ByteVector.fromArray(BYTES, table, 0);
        ByteVector second = ByteVector.fromArray(BYTES, table, 64);
        ByteVector third = ByteVector.fromArray(BYTES, table, 128);
        ByteVector fourth = ByteVector.fromArray(BYTES, table, 192);
        IntVector own = IntVector.broadcast(INTS, kept);
        IntVector others = IntVector.broadcast(INTS, ~kept);
        IntVector white = IntVector.broadcast(INTS, set);
        byte[] from = in.bytes();
        byte[] to = out.bytes();
        int fromAt = in.at();
        int toAt = out.at();
        for (int i = 0; i < n; i += LANES) {
            ByteVector index = ByteVector.fromArray(BYTES, from, fromAt + i);
            BYTE.cast(index.selectFrom(first, second)
                            .blend(index.selectFrom(third, fourth), index.compare(VectorOperators.LT, 0))
                            .reinterpretAsInts()
                            .and(others)
                            .or(index.reinterpretAsInts().and(own))
                            .or(white)
                            .reinterpretAsBytes())
                    .intoArray(to, toAt + i);
        }
    }

    /** As {@link #lookUp}, for a table that is an offset. */
    static void add(Offset offset, Run in, int kept, int set, Run out, int n) {
        ADD.run(n, k -> addLoop(offset, in, kept, set, out, k));
    }

    private static void addLoop(Offset offset, Run in, int kept, int set, Run out, int n) {
        if (n == 0) {
            return;
        }
        ByteVector flip =
                IntVector.broadcast(INTS, (offset.flip() * EACH) & ~kept).reinterpretAsBytes();
        ByteVector down = IntVector.broadcast(INTS, (Math.max(-offset.added(), 0) * EACH) & ~kept)
                .reinterpretAsBytes();
        ByteVector up = IntVector.broadcast(INTS, ((Math.max(offset.added(), 0) * EACH) & ~kept) | set)
                .reinterpretAsBytes();
        byte[] from = in.bytes();
        byte[] to = out.bytes();
        int fromAt = in.at();
        int toAt = out.at();
        for (int i = 0; i < n; i += LANES) {
            BYTE.cast(ByteVector.fromArray(BYTES, from, fromAt + i)
                            .lanewise(VectorOperators.XOR, flip)
                            .lanewise(VectorOperators.SUSUB, down)
                            .lanewise(VectorOperators.SUADD, up))
                    .intoArray(to, toAt + i);
        }
    }

    /** Moves {@code n} bytes towards others by a weight out of 65,536, rounding to nearest. */
    static void mix(Run a, Run b, int weight, Run out, int n) {
        MIX.run(n, k -> mixLoop(a, b, weight, out, k));
    }

    private static void mixLoop(Run a, Run b, int weight, Run out, int n) {
        if (n == 0) {
            return;
        }
        // The weight is 256·high + low, with low signed, so that a difference times low fits a short.
        ShortVector high = ShortVector.broadcast(SHORTS, (short) ((weight + 128) >> 8));
        ShortVector low = ShortVector.broadcast(SHORTS, (short) (byte) weight);
        byte[] first = a.bytes();
        byte[] second = b.bytes();
        byte[] to = out.bytes();
        int firstAt = a.at();
        int secondAt = b.at();
        int toAt = out.at();
        for (int i = 0; i < n; i += LANES) {
            ShortVector x = ByteVector.fromArray(BYTES, first, firstAt + i).reinterpretAsShorts();
            ShortVector y = ByteVector.fromArray(BYTES, second, secondAt + i).reinterpretAsShorts();
            ShortVector even = y.and((short) 255).sub(x.and((short) 255));
            ShortVector odd = y.lanewise(LSHR, 8).sub(x.lanewise(LSHR, 8));
            even = even.mul(high).add(even.mul(low).lanewise(ASHR, 8)).add((short) 128);
            odd = odd.mul(high).add(odd.mul(low).lanewise(ASHR, 8)).add((short) 128);
            // Each high byte is now the change, modulo 256.
            ShortVector changes = even.lanewise(LSHR, 8).or(odd.and((short) 0xff00));
            BYTE.cast(x.reinterpretAsBytes().add(changes.reinterpretAsBytes())).intoArray(to, toAt + i);
        }
    }

    /**
     * Multiplies the byte at {@code shift} in each of {@code n} words by a sample / 255, rounding to nearest. The samples lie
     * {@code stride} apart; see {@link Shuffles#toWords}.
     */
    static void scale(Run words, int shift, Run samples, byte[] indexes, int stride, Run out, int n) {
        SCALE.run(n, k -> scaleLoop(words, shift, samples, indexes, stride, out, k));
    }

    private static void scaleLoop(Run words, int shift, Run samples, byte[] indexes, int stride, Run out, int n) {
        if (n == 0) {
            return;
        }
        ByteVector pick = ByteVector.fromArray(BYTES, indexes, 0);
        byte[] from = words.bytes();
        byte[] by = samples.bytes();
        byte[] to = out.bytes();
        int fromAt = words.at();
        int toAt = out.at();
        int step = stride * Lanes.LANES;
        for (int i = 0, at = samples.at(); i < 4 * n; i += LANES, at += step) {
            IntVector word = ByteVector.fromArray(BYTES, from, fromAt + i).reinterpretAsInts();
            IntVector factor = pick.selectFrom(ByteVector.fromArray(BYTES, by, at))
                    .reinterpretAsInts()
                    .and(255);
            IntVector old = word.lanewise(LSHR, shift).and(255);
            IntVector product = old.mul(factor).add(128);
            IntVector scaled = product.add(product.lanewise(LSHR, 8)).lanewise(LSHR, 8);
            BYTE.cast(word.add(scaled.sub(old).lanewise(VectorOperators.LSHL, shift))
                            .reinterpretAsBytes())
                    .intoArray(to, toAt + i);
        }
    }

    /** Makes {@code n} words of three channels, each in a row of its own; see {@link Shuffles#toWords}. */
    static void gather(Run[] rows, Channel[] channels, byte[][] indexes, byte[] words, int n) {
        GATHER.run(n, k -> gatherLoop(rows, channels, indexes, words, k));
    }

    private static void gatherLoop(Run[] rows, Channel[] channels, byte[][] indexes, byte[] words, int n) {
        if (n == 0) {
            return;
        }
        ByteVector firstPick = ByteVector.fromArray(BYTES, indexes[0], 0);
        ByteVector secondPick = ByteVector.fromArray(BYTES, indexes[1], 0);
        ByteVector thirdPick = ByteVector.fromArray(BYTES, indexes[2], 0);
        byte[] first = rows[0].bytes();
        byte[] second = rows[1].bytes();
        byte[] third = rows[2].bytes();
        int firstAt = rows[0].at();
        int secondAt = rows[1].at();
        int thirdAt = rows[2].at();
        int firstStep = channels[0].span(Lanes.LANES);
        int secondStep = channels[1].span(Lanes.LANES);
        int thirdStep = channels[2].span(Lanes.LANES);
        for (int i = 0; i < 4 * n; i += LANES, firstAt += firstStep, secondAt += secondStep, thirdAt += thirdStep) {
            IntVector a = firstPick
                    .selectFrom(ByteVector.fromArray(BYTES, first, firstAt))
                    .reinterpretAsInts();
            IntVector b = secondPick
                    .selectFrom(ByteVector.fromArray(BYTES, second, secondAt))
                    .reinterpretAsInts();
            IntVector c = thirdPick
                    .selectFrom(ByteVector.fromArray(BYTES, third, thirdAt))
                    .reinterpretAsInts();
            BYTE.cast(a.and(0xff).or(b.and(0xff00)).or(c.and(0xff0000)).reinterpretAsBytes())
                    .intoArray(words, i);
        }
    }

    /** Rearranges {@code n} pixels by {@link Shuffles#between}, and sets the bits of {@code white}. */
    static void shuffle(Run in, int inStride, byte[] indexes, byte[] white, Run out, int outStride, int n) {
        int pixels = LANES / Math.max(inStride, outStride);
        rearrange(in, pixels * inStride, indexes, white, out, pixels * outStride, n * outStride);
    }

    /** Reverses as many of {@code n} pixels as fill whole vectors, from the last on, and tells how many that was. */
    static int reverse(Run in, int size, Run out, int n) {
        int pixels = LANES / size;
        int whole = n - n % pixels;
        Run last = in.plus((n - pixels) * size);
        rearrange(last, -pixels * size, REVERSALS[size - 1], NO_BITS, out, pixels * size, whole * size);
        return whole;
    }

    private static void rearrange(Run in, int inStep, byte[] indexes, byte[] white, Run out, int outStep, int length) {
        REARRANGE.run(length, k -> rearrangeLoop(in, inStep, indexes, white, out, outStep, k));
    }

    private static void rearrangeLoop(
            Run in, int inStep, byte[] indexes, byte[] white, Run out, int outStep, int length) {
        if (length == 0) {
            return;
        }
        ByteVector moves = ByteVector.fromArray(BYTES, indexes, 0);
        ByteVector bits = ByteVector.fromArray(BYTES, white, 0);
        byte[] from = in.bytes();
        byte[] to = out.bytes();
        for (int i = in.at(), j = out.at(), end = j + length; j < end; i += inStep, j += outStep) {
            BYTE.cast(moves.selectFrom(ByteVector.fromArray(BYTES, from, i)).or(bits))
                    .intoArray(to, j);
        }
    }
}
