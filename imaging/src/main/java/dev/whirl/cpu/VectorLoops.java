package dev.whirl.cpu;

import static dev.whirl.cpu.Exact.BYTE;
import static dev.whirl.cpu.Exact.BYTE_OF_INT;
import static dev.whirl.cpu.Exact.FLOAT;
import static dev.whirl.cpu.Exact.SHORT_OF_INT;
import static dev.whirl.cpu.Lanes.FLOATS;
import static dev.whirl.cpu.Lanes.INTS;
import static dev.whirl.cpu.Lanes.LANES;
import static dev.whirl.cpu.Lanes.all;
import static dev.whirl.cpu.Lanes.load;
import static dev.whirl.cpu.Species.BLACK;
import static dev.whirl.cpu.Species.BYTES;
import static dev.whirl.cpu.Species.BYTE_PER_INT;
import static dev.whirl.cpu.Species.ROUNDER;
import static dev.whirl.cpu.Species.SHORT_PER_INT;
import static jdk.incubator.vector.FloatVector.fromArray;

import dev.whirl.graph.Mandelbrot;
import dev.whirl.graph.Taps;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShuffle;

/**
 * The Vector API form of {@link Loops}. Rows have slack, so no loop needs a tail. The loops that C2 inlines together into
 * one caller pass no vector through a method of ours, for which it would have no room left.
 */
final class VectorLoops extends Loops {

    private static final VectorShuffle<Byte> WIDEN = VectorShuffle.fromOp(BYTES, i -> i / 4 * 3 + i % 4);
    private static final VectorShuffle<Byte> NARROW = VectorShuffle.fromOp(BYTES, i -> i / 3 % LANES * 4 + i % 3);

    private static final Primer TO_WORDS = new Primer();
    private static final Primer TO_TRIPLES = new Primer();

    private static final FloatVector ZIP_LOW = indexes(i -> i / 2 + i % 2 * LANES);
    private static final FloatVector ZIP_HIGH = ZIP_LOW.add(LANES / 2f);
    private static final VectorShuffle<Float> REVERSE = VectorShuffle.fromOp(FLOATS, i -> LANES - 1 - i);
    private static final FloatVector EVEN = indexes(i -> 2 * i);
    private static final FloatVector ODD = EVEN.add(1);

    private static FloatVector indexes(IntUnaryOperator index) {
        return toFloats(load(IntStream.range(0, LANES).map(index).toArray(), 0));
    }

    /** These loops, unless the processor lacks wide vectors with a fused multiply-add, where they would be slower. */
    static Loops ifFast() {
        boolean fast = LANES >= 8 || System.getProperty("os.arch").equals("aarch64");
        return fast ? new VectorLoops() : new Loops();
    }

    @Override
    String name() {
        return "Vector API, " + FLOATS.vectorBitSize() + " bits";
    }

    @Override
    boolean hasVectors() {
        return true;
    }

    private static FloatVector toFloats(IntVector ints) {
        return (FloatVector) ints.convertShape(VectorOperators.I2F, FLOATS, 0);
    }

    /** As {@link Loops#quantize}, in the low 16 bits. */
    private static IntVector quantized(float[] row, int at, int max) {
        return load(row, at).add(ROUNDER).reinterpretAsInts().max(BLACK).min(BLACK + max);
    }

    @Override
    void widen(byte[] triples, int[] words, int n) {
        TO_WORDS.run(n, k -> widenLoop(triples, words, k));
    }

    private static void widenLoop(byte[] triples, int[] words, int n) {
        for (int i = 0; i < n; i += LANES) {
            ByteVector.fromArray(BYTES, triples, 3 * i)
                    .rearrange(WIDEN)
                    .reinterpretAsInts()
                    .intoArray(words, i);
        }
    }

    @Override
    void narrow(int[] words, byte[] triples, int n) {
        TO_TRIPLES.run(n, k -> narrowLoop(words, triples, k));
    }

    private static void narrowLoop(int[] words, byte[] triples, int n) {
        for (int i = 0; i < n; i += LANES) {
            BYTE.cast(IntVector.fromArray(INTS, words, i).reinterpretAsBytes().rearrange(NARROW))
                    .intoArray(triples, 3 * i);
        }
    }

    @Override
    void fromWords(int[] words, int shift, float[] out, int n) {
        for (int i = 0; i < n; i += LANES) {
            FLOAT.cast(toFloats(
                            load(words, i).lanewise(VectorOperators.LSHR, shift).and(255)))
                    .intoArray(out, i);
        }
    }

    @Override
    void fromBytes(byte[] bytes, float[] out, int n) {
        for (int i = 0; i < n; i += LANES) {
            IntVector ints =
                    (IntVector) ByteVector.fromArray(BYTE_PER_INT, bytes, i).convertShape(VectorOperators.B2I, INTS, 0);
            FLOAT.cast(toFloats(ints.and(255))).intoArray(out, i);
        }
    }

    @Override
    void toBytes(float[] in, byte[] bytes, int n) {
        for (int i = 0; i < n; i += LANES) {
            BYTE_OF_INT
                    .cast(quantized(in, i, 255).convertShape(VectorOperators.I2B, BYTE_PER_INT, 0))
                    .intoArray(bytes, i);
        }
    }

    @Override
    void fromShorts(short[] shorts, float[] out, int n) {
        for (int i = 0; i < n; i += LANES) {
            IntVector ints = (IntVector)
                    ShortVector.fromArray(SHORT_PER_INT, shorts, i).convertShape(VectorOperators.S2I, INTS, 0);
            FLOAT.cast(toFloats(ints.and(0xffff))).intoArray(out, i);
        }
    }

    @Override
    void toShorts(float[] in, int max, short[] shorts, int n) {
        for (int i = 0; i < n; i += LANES) {
            SHORT_OF_INT
                    .cast(quantized(in, i, max).convertShape(VectorOperators.I2S, SHORT_PER_INT, 0))
                    .intoArray(shorts, i);
        }
    }

    @Override
    void repeat(float[] in, int offset, int stride, float[] out, int n) {
        for (int i = 0; i < n; i += LANES) {
            FloatVector samples = fromArray(FLOATS, in, i * stride + offset);
            if (stride == 2) {
                samples = EVEN.selectFrom(samples, fromArray(FLOATS, in, 2 * i + offset + LANES));
            }
            FLOAT.cast(ZIP_LOW.selectFrom(samples, samples)).intoArray(out, 2 * i);
            FLOAT.cast(ZIP_HIGH.selectFrom(samples, samples)).intoArray(out, 2 * i + LANES);
        }
    }

    @Override
    void meanOfBlocks(float[] above, float[] below, float[] out, int n) {
        for (int i = 0; i < n; i += LANES) {
            FloatVector low = fromArray(FLOATS, above, 2 * i).add(fromArray(FLOATS, below, 2 * i));
            FloatVector high = fromArray(FLOATS, above, 2 * i + LANES).add(fromArray(FLOATS, below, 2 * i + LANES));
            FLOAT.cast(EVEN.selectFrom(low, high).add(ODD.selectFrom(low, high)).mul(0.25f))
                    .intoArray(out, i);
        }
    }

    @Override
    void mirror(float[] in, float[] out, int n) {
        int whole = FLOATS.loopBound(n);
        for (int i = 0; i < whole; i += LANES) {
            FLOAT.cast(fromArray(FLOATS, in, n - LANES - i).rearrange(REVERSE)).intoArray(out, i);
        }
        for (int i = whole; i < n; i++) {
            out[i] = in[n - 1 - i];
        }
    }

    @Override
    void clamp(float[] in, float low, float high, float[] out, int n) {
        for (int i = 0; i < n; i += LANES) {
            FloatVector value = fromArray(FLOATS, in, i);
            FLOAT.cast(value.blend(low, value.compare(VectorOperators.LT, low))
                            .blend(high, value.compare(VectorOperators.GT, high)))
                    .intoArray(out, i);
        }
    }

    @Override
    void power(float[] in, float exponent, float[] out, int n) {
        for (int i = 0; i < n; i += LANES) {
            FloatVector value = fromArray(FLOATS, in, i).mul(1f / 255);
            VectorMask<Float> black = value.compare(VectorOperators.LE, 0);
            FLOAT.cast(value.blend(1, black)
                            .lanewise(VectorOperators.LOG)
                            .mul(exponent)
                            .lanewise(VectorOperators.EXP)
                            .mul(255)
                            .blend(0, black))
                    .intoArray(out, i);
        }
    }

    @Override
    void sum(Sum sum, float constant, float[] out) {
        VectorSums.sum(sum, constant, out);
    }

    @Override
    void band(Band band) {
        VectorSums.band(band);
    }

    @Override
    void alongRow(float[] row, float[] weights, Sum spare, float[] out) {
        VectorSums.alongRow(row, weights, out, spare.length);
    }

    @Override
    void zip(float[][] rows, float[] out, int n) {
        float[] first = rows[0];
        float[] second = rows[1];
        float[] third = rows[2];
        float[] fourth = rows[3];
        for (int i = 0; i < n; i += LANES) {
            FloatVector a = fromArray(FLOATS, first, i);
            FloatVector b = fromArray(FLOATS, second, i);
            FloatVector c = fromArray(FLOATS, third, i);
            FloatVector d = fromArray(FLOATS, fourth, i);
            FloatVector acLow = ZIP_LOW.selectFrom(a, c);
            FloatVector bdLow = ZIP_LOW.selectFrom(b, d);
            FloatVector acHigh = ZIP_HIGH.selectFrom(a, c);
            FloatVector bdHigh = ZIP_HIGH.selectFrom(b, d);
            FLOAT.cast(ZIP_LOW.selectFrom(acLow, bdLow)).intoArray(out, 4 * i);
            FLOAT.cast(ZIP_HIGH.selectFrom(acLow, bdLow)).intoArray(out, 4 * i + LANES);
            FLOAT.cast(ZIP_LOW.selectFrom(acHigh, bdHigh)).intoArray(out, 4 * i + 2 * LANES);
            FLOAT.cast(ZIP_HIGH.selectFrom(acHigh, bdHigh)).intoArray(out, 4 * i + 3 * LANES);
        }
    }

    @Override
    void unzip(float[] in, float[][] rows, int n) {
        float[] first = rows[0];
        float[] second = rows[1];
        float[] third = rows[2];
        float[] fourth = rows[3];
        for (int i = 0; i < n; i += LANES) {
            FloatVector p = fromArray(FLOATS, in, 4 * i);
            FloatVector q = fromArray(FLOATS, in, 4 * i + LANES);
            FloatVector r = fromArray(FLOATS, in, 4 * i + 2 * LANES);
            FloatVector s = fromArray(FLOATS, in, 4 * i + 3 * LANES);
            FloatVector acLow = EVEN.selectFrom(p, q);
            FloatVector bdLow = ODD.selectFrom(p, q);
            FloatVector acHigh = EVEN.selectFrom(r, s);
            FloatVector bdHigh = ODD.selectFrom(r, s);
            FLOAT.cast(EVEN.selectFrom(acLow, acHigh)).intoArray(first, i);
            FLOAT.cast(EVEN.selectFrom(bdLow, bdHigh)).intoArray(second, i);
            FLOAT.cast(ODD.selectFrom(acLow, acHigh)).intoArray(third, i);
            FLOAT.cast(ODD.selectFrom(bdLow, bdHigh)).intoArray(fourth, i);
        }
    }

    @Override
    void resampleZipped(float[] in, int origin, Taps taps, int from, int n, float[] out) {
        int count = taps.count();
        int step = taps.step() * Zip.ROWS;
        for (int lane = 0; lane < Zip.ROWS; lane += LANES) {
            // Two outputs at a time keep two chains of additions in flight.
            for (int i = 0; i < n; i += 2) {
                int first = from + i;
                int second = from + Math.min(i + 1, n - 1);
                int firstAt = (taps.first(first) - origin) * Zip.ROWS + lane;
                int secondAt = (taps.first(second) - origin) * Zip.ROWS + lane;
                FloatVector a = FloatVector.zero(FLOATS);
                FloatVector b = a;
                for (int k = 0; k < count; k++) {
                    a = load(in, firstAt + k * step).fma(all(taps.weight(first, k)), a);
                    b = load(in, secondAt + k * step).fma(all(taps.weight(second, k)), b);
                }
                FLOAT.cast(a).intoArray(out, i * Zip.ROWS + lane);
                FLOAT.cast(b).intoArray(out, (i + 1) * Zip.ROWS + lane);
            }
        }
    }

    @Override
    void boxZipped(float[] in, int length, int radius, int from, int n, float[] out) {
        int last = length - 1;
        float weight = 1f / (2 * radius + 1);
        for (int lane = 0; lane < Zip.ROWS; lane += LANES) {
            FloatVector sum = load(in, lane)
                    .mul((float) Math.max(0, radius - from))
                    .add(load(in, last * Zip.ROWS + lane).mul((float) Math.max(0, from + radius - last)));
            for (int x = Math.max(0, from - radius); x <= Math.min(last, from + radius); x++) {
                sum = sum.add(load(in, x * Zip.ROWS + lane));
            }
            for (int x = from; x < from + n; x++) {
                FLOAT.cast(sum.mul(weight)).intoArray(out, (x - from) * Zip.ROWS + lane);
                FloatVector entering = load(in, Math.min(x + radius + 1, last) * Zip.ROWS + lane);
                sum = sum.add(entering.sub(load(in, Math.max(x - radius, 0) * Zip.ROWS + lane)));
            }
        }
    }

    @Override
    IntConsumer bilateral(BilateralWindow window) {
        return new VectorBilateral(window)::row;
    }

    @Override
    void lookUp(byte[] levels, Run in, int kept, int set, Run out, int n) {
        if (VectorBytes.areWidest()) {
            VectorBytes.lookUp(levels, in, kept, set, out, n);
        } else {
            super.lookUp(levels, in, kept, set, out, n);
        }
    }

    @Override
    void reverse(Run in, int size, Run out, int n) {
        int done = VectorBytes.reverse(in, size, out, n);
        super.reverse(in, size, out.plus(done * size), n - done);
    }

    @Override
    void transpose(Run in, int inPitch, int size, Run out, int outPitch, int n, byte[][] spare) {
        if (VectorBytes.areWidest()) {
            VectorTurns.transpose(in, inPitch, size, out, outPitch, n, spare);
        } else {
            super.transpose(in, inPitch, size, out, outPitch, n, spare);
        }
    }

    @Override
    void toKeys(float[] in, int flip, int[] keys, int n) {
        for (int i = 0; i < n; i += LANES) {
            ordered(load(in, i).reinterpretAsInts())
                    .lanewise(VectorOperators.XOR, flip)
                    .intoArray(keys, i);
        }
    }

    @Override
    void fromKeys(int[] keys, int flip, float[] out, int n) {
        for (int i = 0; i < n; i += LANES) {
            FLOAT.cast(ordered(load(keys, i).lanewise(VectorOperators.XOR, flip))
                            .reinterpretAsFloats())
                    .intoArray(out, i);
        }
    }

    private static IntVector ordered(IntVector bits) {
        return bits.lanewise(
                VectorOperators.XOR, bits.lanewise(VectorOperators.ASHR, 31).and(Integer.MAX_VALUE));
    }

    @Override
    void median(int[][] rows, int top, int across, int down, int[] out, int n) {
        if (across == 3 && down == 3) {
            VectorMedian.ofNine(rows[top], rows[top + 1], rows[top + 2], out, n);
        } else {
            VectorMedian.ofAny(rows, top, across, down, out, n);
        }
    }

    @Override
    void mandelbrot(Mandelbrot set, int x, int y, float[] counts, int n) {
        float row = Math.fma((float) y, set.dy(), set.y0());
        float limit = (float) set.maxIterations();
        for (int i = 0; i < n; i++) {
            counts[i] = Mandelbrot.neverEscapes(Math.fma((float) (x + i), set.dx(), set.x0()), row) ? limit : 0;
        }
        FloatVector cIm = all(row);
        for (int i = 0; i < n; i += LANES) {
            FloatVector cRe = all((float) (x + i)).addIndex(1).fma(set.dx(), set.x0());
            FloatVector re = cRe;
            FloatVector im = cIm;
            FloatVector count = load(counts, i);
            VectorMask<Float> running = count.eq(0);
            for (int step = 0; step < set.maxIterations(); step++) {
                FloatVector re2 = re.mul(re);
                running = running.and(im.fma(im, re2).compare(VectorOperators.LE, 4));
                if (!running.anyTrue()) {
                    break;
                }
                FloatVector next = cRe.add(im.neg().fma(im, re2));
                im = im.fma(re.add(re), cIm);
                re = next;
                count = count.add(1, running);
            }
            FLOAT.cast(count).intoArray(counts, i);
        }
    }
}
