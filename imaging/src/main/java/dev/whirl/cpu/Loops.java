package dev.whirl.cpu;

import dev.whirl.graph.Mandelbrot;
import dev.whirl.graph.Taps;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * The hottest loops in plain Java, which runs on any JVM with no flags. {@link VectorLoops} overrides or replaces each.
 *
 * <p>A loop works on the first {@code n} samples of its arrays, and may read and write up to {@link Scratch#SLACK} more.
 */
class Loops {
    /** The Vector API form where its module is on and the processor suits it; otherwise this one. */
    @SuppressWarnings("ClassInitializationDeadlock") // VectorLoops is only ever initialised from here.
    static final Loops BEST = hasVectorApi() ? VectorLoops.ifFast() : new Loops();

    /** Four bytes of an array, the first lowest. */
    static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    /** Asks the class loader, since the module may be in the boot layer or in one that a launcher added. */
    private static boolean hasVectorApi() {
        return ClassLoader.getPlatformClassLoader().getResource("jdk/incubator/vector/Vector.class") != null;
    }

    String name() {
        return "plain loops";
    }

    /** Whether the classes that need the Vector API may be used. */
    boolean hasVectors() {
        return false;
    }

    /** The nearest whole number from 0 to {@code max}, for any float. */
    static int quantize(float value, int max) {
        return Math.min(Math.max((int) (value + 0.5f), 0), max);
    }

    /** Three-byte pixels to words. */
    void widen(byte[] triples, int[] words, int n) {
        for (int i = 0; i < n; i++) {
            words[i] = (int) WORD.get(triples, 3 * i);
        }
    }

    void narrow(int[] words, byte[] triples, int n) {
        for (int i = 0; i < n; i++) {
            WORD.set(triples, 3 * i, words[i]);
        }
    }

    void fromWords(int[] words, int shift, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = (words[i] >> shift) & 255;
        }
    }

    /** Packs four rows, the first into the lowest byte. */
    void toWords(float[][] rows, int[] words, int n) {
        for (float[] row : rows) {
            for (int i = 0; i < n; i++) {
                words[i] = (words[i] >>> 8) | (quantize(row[i], 255) << 24);
            }
        }
    }

    void fromBytes(byte[] bytes, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = bytes[i] & 255;
        }
    }

    void toBytes(float[] in, byte[] bytes, int n) {
        for (int i = 0; i < n; i++) {
            bytes[i] = (byte) quantize(in[i], 255);
        }
    }

    void fromShorts(short[] shorts, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = shorts[i] & 0xffff;
        }
    }

    void toShorts(float[] in, int max, short[] shorts, int n) {
        for (int i = 0; i < n; i++) {
            shorts[i] = (short) quantize(in[i], max);
        }
    }

    /** Writes each of {@code n} samples, {@code stride} (1 or 2) apart, twice. */
    void repeat(float[] in, int offset, int stride, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[2 * i] = in[i * stride + offset];
            out[2 * i + 1] = out[2 * i];
        }
    }

    /** The means of {@code n} blocks of two by two. */
    void meanOfBlocks(float[] above, float[] below, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = 0.25f * ((above[2 * i] + below[2 * i]) + (above[2 * i + 1] + below[2 * i + 1]));
        }
    }

    void mirror(float[] in, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = in[n - 1 - i];
        }
    }

    void clamp(float[] in, float low, float high, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = Math.min(Math.max(in[i], low), high);
        }
    }

    void power(float[] in, float exponent, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = in[i] > 0 ? 255 * (float) Math.exp(exponent * Math.log(in[i] * (1f / 255))) : 0;
        }
    }

    void sum(Sum sum, float constant, float[] out) {
        int n = sum.length;
        Arrays.fill(out, 0, n, constant);
        for (int k = 0; k < sum.count; k += 2) {
            int next = Math.min(k + 1, sum.count - 1);
            float[] a = aligned(sum, k, 0);
            float[] b = aligned(sum, next, 1);
            addTwo(a, sum.weights[k], b, next > k ? sum.weights[next] : 0, out, n);
        }
    }

    void band(Band band) {
        Sum sum = band.single;
        for (int s = 0; s < Band.SUMS; s++) {
            sum.clear();
            for (int k = 0; k < band.count; k++) {
                sum.add(band.rows[k], 0, band.weights[Band.SUMS * k + s]);
            }
            sum(sum, 0, band.out[s]);
        }
    }

    /** Convolves along a row; {@code spare} has room for as many terms as there are weights. */
    void alongRow(float[] row, float[] weights, Sum spare, float[] out) {
        spare.clear();
        for (int k = 0; k < weights.length; k++) {
            spare.add(row, k, weights[k]);
        }
        sum(spare, 0, out);
    }

    private static float[] aligned(Sum sum, int term, int spare) {
        if (sum.offsets[term] == 0) {
            return sum.rows[term];
        }
        System.arraycopy(sum.rows[term], sum.offsets[term], sum.spare[spare], 0, sum.length);
        return sum.spare[spare];
    }

    private static void addTwo(float[] a, float weightA, float[] b, float weightB, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] += a[i] * weightA + b[i] * weightB;
        }
    }

    /** Interleaves four rows. */
    void zip(float[][] rows, float[] out, int n) {
        float[] a = rows[0];
        float[] b = rows[1];
        float[] c = rows[2];
        float[] d = rows[3];
        for (int i = 0; i < n; i++) {
            out[4 * i] = a[i];
            out[4 * i + 1] = b[i];
            out[4 * i + 2] = c[i];
            out[4 * i + 3] = d[i];
        }
    }

    void unzip(float[] in, float[][] rows, int n) {
        for (int k = 0; k < 4; k++) {
            float[] row = rows[k];
            for (int i = 0; i < n; i++) {
                row[i] = in[4 * i + k];
            }
        }
    }

    /** Outputs {@code from} to {@code from + n} of {@link Zip zipped} rows whose first sample is at {@code origin}. */
    void resampleZipped(float[] in, int origin, Taps taps, int from, int n, float[] out) {
        for (int i = 0; i < n; i++) {
            for (int lane = 0; lane < Zip.ROWS; lane += 4) {
                int at = (taps.first(from + i) - origin) * Zip.ROWS + lane;
                float a = 0;
                float b = 0;
                float c = 0;
                float d = 0;
                for (int k = 0; k < taps.count(); k++, at += taps.step() * Zip.ROWS) {
                    float weight = taps.weight(from + i, k);
                    a += weight * in[at];
                    b += weight * in[at + 1];
                    c += weight * in[at + 2];
                    d += weight * in[at + 3];
                }
                int to = i * Zip.ROWS + lane;
                out[to] = a;
                out[to + 1] = b;
                out[to + 2] = c;
                out[to + 3] = d;
            }
        }
    }

    /** Box means {@code from} to {@code from + n} of {@link Zip zipped} rows of {@code length}, whose edges repeat. */
    void boxZipped(float[] in, int length, int radius, int from, int n, float[] out) {
        int last = length - 1;
        float weight = 1f / (2 * radius + 1);
        for (int lane = 0; lane < Zip.ROWS; lane++) {
            float sum = in[lane] * Math.max(0, radius - from)
                    + in[last * Zip.ROWS + lane] * Math.max(0, from + radius - last);
            for (int x = Math.max(0, from - radius); x <= Math.min(last, from + radius); x++) {
                sum += in[x * Zip.ROWS + lane];
            }
            for (int x = from; x < from + n; x++) {
                out[(x - from) * Zip.ROWS + lane] = sum * weight;
                sum += in[Math.min(x + radius + 1, last) * Zip.ROWS + lane]
                        - in[Math.max(x - radius, 0) * Zip.ROWS + lane];
            }
        }
    }

    /** What fills a window's sums and totals, given a row of its tile. */
    IntConsumer bilateral(BilateralWindow window) {
        return new PlainBilateral(window)::row;
    }

    /** Each byte through a table of 256. Of every four, the bits of {@code kept} stay and those of {@code set} are set. */
    void lookUp(byte[] levels, Run in, int kept, int set, Run out, int n) {
        // C2 checks no index of an array that it sees being made.
        byte[] table = new byte[256];
        System.arraycopy(levels, 0, table, 0, table.length);
        byte[] from = in.bytes();
        byte[] to = out.bytes();
        int fromAt = in.at();
        int toAt = out.at();
        if ((kept | set) == 0) {
            for (int i = 0; i < n; i++) {
                to[toAt + i] = table[from[fromAt + i] & 255];
            }
            return;
        }
        for (int i = 0; i < n; i += 4) {
            int word = (int) WORD.get(from, fromAt + i);
            int mapped = (table[word & 255] & 255)
                    | (table[(word >> 8) & 255] & 255) << 8
                    | (table[(word >> 16) & 255] & 255) << 16
                    | table[word >>> 24] << 24;
            WORD.set(to, toAt + i, (mapped & ~kept) | (word & kept) | set);
        }
    }

    /** Reverses the order of {@code n} pixels of up to four bytes. */
    void reverse(Run in, int size, Run out, int n) {
        byte[] from = in.bytes();
        byte[] to = out.bytes();
        for (int i = in.at() + (n - 1) * size, j = out.at(), end = j + n * size; j < end; i -= size, j += size) {
            WORD.set(to, j, (int) WORD.get(from, i));
        }
    }

    /** The rows that {@link #transpose} takes: the most pixels that the widest vector holds, as a power of two. */
    static int side(int size) {
        return Integer.highestOneBit(Shuffles.WIDEST / size);
    }

    /**
     * Turns the columns of {@link #side} rows of {@code n} pixels into rows, and may go on to a whole number of squares.
     *
     * @param spare two arrays that each hold a square of the widest vectors
     */
    void transpose(Run in, int inPitch, int size, Run out, int outPitch, int n, byte[][] spare) {
        byte[] from = in.bytes();
        byte[] to = out.bytes();
        int length = side(size) * size;
        for (int x = 0; x < n; x++) {
            for (int i = in.at() + x * size, j = out.at() + x * outPitch, end = j + length;
                    j < end;
                    i += inPitch, j += size) {
                WORD.set(to, j, (int) WORD.get(from, i));
            }
        }
    }

    /** Floats to ints that sort as they do, or in reverse where {@code flip} is -1. */
    void toKeys(float[] in, int flip, int[] keys, int n) {
        for (int i = 0; i < n; i++) {
            keys[i] = ordered(Float.floatToRawIntBits(in[i])) ^ flip;
        }
    }

    void fromKeys(int[] keys, int flip, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = Float.intBitsToFloat(ordered(keys[i] ^ flip));
        }
    }

    /** Float bits to a key, and back: negative floats are stored in reverse order. */
    private static int ordered(int bits) {
        return bits ^ ((bits >> 31) >>> 1);
    }

    /** The median of each window of {@code across} by {@code down} keys whose top row is {@code top}. */
    void median(int[][] rows, int top, int across, int down, int[] out, int n) {
        PlainMedian.row(rows, top, across, down, out, n);
    }

    void mandelbrot(Mandelbrot set, int x, int y, float[] counts, int n) {
        float cIm = Math.fma((float) y, set.dy(), set.y0());
        for (int i = 0; i < n; i++) {
            float cRe = Math.fma((float) (x + i), set.dx(), set.x0());
            float re = cRe;
            float im = cIm;
            int count = Mandelbrot.neverEscapes(cRe, cIm) ? set.maxIterations() : 0;
            while (count < set.maxIterations() && Math.fma(im, im, re * re) <= 4) {
                float next = cRe + Math.fma(-im, im, re * re);
                im = Math.fma(im, re + re, cIm);
                re = next;
                count++;
            }
            counts[i] = (float) count;
        }
    }
}
