package dev.whirl.tornado.kernel;

import uk.ac.manchester.tornado.api.annotations.Parallel;
import uk.ac.manchester.tornado.api.types.arrays.FloatArray;
import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/** Float planes to and from samples in planes of any depth. Other kernels read and write 8-bit colour by themselves. */
public final class PackingKernels {
    /** Rows that a thread of {@link #unpack} makes. */
    public static final int ROWS = 4;

    private PackingKernels() {}

    /** Numbers: the scale and the bias of chroma or, if the mode is 1, a {@link Matrix} of the samples. */
    public static void unpack(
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
        float scale = numbers.get(job.numbers);
        float bias = numbers.get(job.numbers + 1);
        int last = (from & Form.CHANNELS) - 1;
        Matrix matrix = new Matrix(numbers, job.numbers);
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                Four results = new Four();
                for (int k = 0; k < ROWS; k++) {
                    Pixel p = new Pixel(sample(words, source, from, i, j, k, 0));
                    p.g = sample(words, source, from, i, j, k, Math.min(1, last));
                    p.b = sample(words, source, from, i, j, k, Math.min(2, last));
                    p.a = sample(words, source, from, i, j, k, last);
                    if (mode == 1) {
                        matrix.apply(p, source.channels);
                    } else {
                        p.scale(scale, scale);
                        p.g += bias;
                        p.b += bias;
                    }
                    results.set(k, p);
                }
                results.write(out, work, target, job.left + i, job.top + j * ROWS);
                job.stamp(out, i, j);
            }
        }
    }

    /** Of row k of the j-th thread down. Samples that share a word get the very same index, and so share its load. */
    private static float sample(IntArray words, Surface source, int form, int x, int j, int k, int channel) {
        int samples = (form >> Form.SAMPLES_AT) & 7;
        int size = (form >> Form.SIZE_AT) & 3;
        // Only YUV has more channels than a pixel of its first plane has samples.
        int chroma = samples == 1 ? Math.min(channel, 1) : 0;
        int paired = chroma & (form >> Form.PAIRED_AT);
        int column = x >> (chroma & (form >> Form.HALF_COLUMNS_AT));
        int halfY = chroma & (form >> Form.HALF_ROWS_AT);
        int row = j * (ROWS >> halfY) + (k >> halfY);
        int bytes = (samples + paired) << size;
        int at = column * bytes + ((Surface.shift(form, channel) >> 3) << size);
        int inRow = (bytes == 1 || bytes == 2 ? column * bytes : at) >> 2;
        int word = words.get(source.rowStart(chroma * Math.min(channel, 2 - paired), row) + inRow);
        return size == 2 ? FloatBits.toFloat(word) : (float) ((word >> (8 * (at & 3))) & ((256 << (8 * size)) - 1));
    }

    /**
     * One plane, a word for each thread; the mode is the plane. Own int: the channel of each sample in a pixel of that
     * plane, four bits each, or 4 for padding. Numbers: the scale, the bias of chroma, and white.
     */
    public static void pack(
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
        int chroma = Math.min(mode, 1);
        int halfX = chroma & (to >> Form.HALF_COLUMNS_AT);
        int halfY = chroma & (to >> Form.HALF_ROWS_AT);
        int samples = ((to >> Form.SAMPLES_AT) & 7) + (chroma & (to >> Form.PAIRED_AT));
        int size = (to >> Form.SIZE_AT) & 3;
        float scale = numbers.get(job.numbers);
        float bias = chroma * numbers.get(job.numbers + 1);
        float white = numbers.get(job.numbers + 2);
        int channels = params.get(job.own);
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                int y = job.top + (j << halfY);
                int above = source.origin + y * source.pitch;
                int below = source.origin + Math.min(y + halfY, target.bottom) * source.pitch;
                int word = 0;
                for (int k = 0; k < (4 >> size); k++) {
                    int sample = i * (4 >> size) + k;
                    int pixel = samples == 3 ? sample / 3 : sample >> (samples >> 1);
                    int channel = (channels >> (4 * (sample - pixel * samples))) & 7;
                    int plane = (channel & 3) * source.plane;
                    int x = plane + Math.min(job.left + (pixel << halfX), target.right);
                    int beside = Math.min(x + 1, plane + target.right);
                    float value = work.get(above + x);
                    if (halfX == 1) {
                        value = 0.25f
                                * (value + work.get(below + x) + work.get(above + beside) + work.get(below + beside));
                    }
                    float stored = Pixel.pick(
                            (float) channel, 3, white, size == 2 ? value / scale : (value - bias) * (1 / scale));
                    word |= size == 2
                            ? FloatBits.fromFloat(stored)
                            : (int) Math.min(Math.max(stored + 0.5f, 0), white) << (k * (8 << size));
                }
                out.set(target.rowStart(mode, j) + i, word);
                job.stamp(out, i, j);
            }
        }
    }
}
