package dev.whirl.tornado.kernel;

import uk.ac.manchester.tornado.api.KernelContext;
import uk.ac.manchester.tornado.api.types.arrays.FloatArray;
import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/**
 * Histograms of bands of whole rows. It is the one kernel that is not a {@code @Parallel} loop, since bins in a work group's
 * local memory are far faster than bins in the device's. Local atomics do not compile on PTX, so each thread has its own
 * bins, of one byte each, and the group then adds them up.
 */
public final class CountKernel {
    /** The most bins. */
    public static final int BINS = 256;

    /** The threads of a work group. */
    public static final int THREADS = 128;

    /** The runs of four pixels that a thread takes at a time, and the most times that it can before a bin may overflow. */
    public static final int BATCH = 4;

    public static final int MOST_BATCHES = 255 / (4 * BATCH);

    /** The columns of counts that a work group writes: two threads add up each word of four bins. */
    public static final int COLUMNS = 2;

    /** In the mode: the source holds bytes, and each is its own bin. */
    public static final int BYTES = 1;

    private CountKernel() {}

    /**
     * A work group counts one channel of a part of a band. The grid is of work groups: across, the channels of each part;
     * down, the bands. Own ints: the rows of a band, the bins, the last row, and a thread's batches. Numbers: a {@link Matrix}
     * from a pixel to its bins.
     */
    public static void countBands(
            KernelContext context,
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
        int[] counts = context.allocateIntLocalArray(BINS / 4 * THREADS);
        Job job = new Job(params, slot);
        Surface target = new Surface(params, job.at + Job.TARGET, to);
        Surface source = new Surface(params, job.at + Job.SOURCE, from);
        int height = params.get(job.own);
        int bins = params.get(job.own + 1);
        int batches = params.get(job.own + 3);
        int thread = context.localIdx;
        int part = context.groupIdx / target.channels;
        int channel = context.groupIdx - part * target.channels;
        int band = job.top + context.groupIdy;
        int last = Math.min(band * height + height - 1, params.get(job.own + 2));
        int weightsAt = job.numbers + (target.channels == 2 ? 3 * channel : channel);
        Pixel weights = new Pixel(numbers, Index.of(weightsAt + 4), 4);
        float constant = numbers.get(weightsAt) + 0.5f;
        for (int word = 0; word < BINS / 4; word++) {
            counts[word * THREADS + thread] = 0;
        }
        int quads = ((source.right - source.left) >> 2) + 1;
        int first = part * batches * BATCH * THREADS + thread;
        int y = band * height + first / quads;
        int quad = first % quads;
        int rowsOn = THREADS / quads;
        int quadsOn = THREADS % quads;
        for (int batch = 0; batch < batches; batch++) {
            for (int k = 0; k < BATCH; k++) {
                int x = source.left + 4 * quad;
                int pixels = y > last ? 0 : source.right + 1 - x;
                int row = Math.max(Math.min(y, last), source.top);
                int b0;
                int b1;
                int b2;
                int b3;
                if (mode == BYTES) {
                    Quad four = new Quad(words, source, x, row);
                    int shift = Surface.shift(from, channel);
                    b0 = four.w0 >> shift;
                    b1 = four.w1 >> shift;
                    b2 = four.w2 >> shift;
                    b3 = four.w3 >> shift;
                } else {
                    Four four = new Four();
                    four.read(words, work, source, x, row, true);
                    b0 = bin(four.p0, source.channels, weights, constant, bins);
                    b1 = bin(four.p1, source.channels, weights, constant, bins);
                    b2 = bin(four.p2, source.channels, weights, constant, bins);
                    b3 = bin(four.p3, source.channels, weights, constant, bins);
                }
                counts[wordOf(b0) + thread] += one(b0, pixels, 0);
                counts[wordOf(b1) + thread] += one(b1, pixels, 1);
                counts[wordOf(b2) + thread] += one(b2, pixels, 2);
                counts[wordOf(b3) + thread] += one(b3, pixels, 3);
                int wraps = Sign.of(quads - 1 - quad - quadsOn);
                quad += quadsOn - (quads & wraps);
                y += rowsOn - wraps;
            }
        }
        context.localBarrier();
        // Each thread adds one word over a share of the threads, starting where its neighbours do not, for other banks.
        int word = thread >> 1;
        int share = THREADS / COLUMNS;
        int even = 0;
        int odd = 0;
        for (int k = 0; k < share; k++) {
            int four = counts[thread * share + ((thread + k) & (share - 1))];
            even += four & 0xff00ff;
            odd += (four >> 8) & 0xff00ff;
        }
        for (int k = 0; k < 4; k++) {
            int sum = (((k & 1) == 0 ? even : odd) >> (8 * (k & 2))) & 0xffff;
            int row = band * bins + 4 * word + k;
            if (4 * word + k < bins) {
                work.set(
                        target.origin + channel * target.plane + row * target.pitch + part * COLUMNS + (thread & 1),
                        (float) sum);
            }
        }
        job.stamp(out, thread | context.groupIdx, context.groupIdy);
    }

    private static int bin(Pixel p, int channels, Pixel weights, float constant, int bins) {
        float key = p.r * weights.r
                + constant
                + (channels > 2 ? p.g * weights.g + p.b * weights.b : 0)
                + ((channels & 1) == 0 ? p.a * weights.a : 0);
        return (int) Math.min(Math.max(key, 0), bins - 1f);
    }

    /** Where the first thread has the bin in the low byte. */
    private static int wordOf(int bin) {
        return (bin & 252) * (THREADS / 4);
    }

    /** What counts pixel k of those that are left in that word. */
    private static int one(int bin, int pixels, int k) {
        return (pixels > k ? 1 : 0) << (8 * (bin & 3));
    }
}
