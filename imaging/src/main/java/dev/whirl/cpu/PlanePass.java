package dev.whirl.cpu;

import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.graph.ColorMatrix;
import java.util.Arrays;

/**
 * One plane of a {@link ByteMatrix}, made from channels that are no finer than it. Each pixel goes through a word of up to
 * three colours, the first lowest, and alpha.
 */
final class PlanePass implements ByteMatrix.Pass {
    private static final int COLORS = 3;

    /** The bytes in a pixel of the row that is read, and of the one that is written. */
    final int inStride;

    final int outStride;

    /** The indexes that take the row that is read to words. */
    final byte[] pick;

    /** For each distinct colour of the result, a weight for each colour as it lies in its word, and a constant. */
    final float[][] weights = new float[COLORS][COLORS + 1];

    /** The bits of a word that stay, as alpha. Its highest byte is otherwise white. */
    final int alpha;

    /** The indexes that take words of the distinct colours to the row that is written. */
    final byte[] drop;

    private final int plane;
    private final int distinct;

    /** The colours that are read; one that is not needed repeats the first, with no weight. */
    private final Channel[] inputs = new Channel[COLORS];

    /** Unless they lie side by side in one row, they are first brought together by these indexes. */
    private final byte[][] gathers;

    /** Where every sample is white or a copy, these indexes and bits do all the work. */
    private final boolean copies;

    private final byte[] moves;
    private final byte[] white;

    PlanePass(ColorMatrix matrix, Layout from, Layout to, int plane) {
        this.plane = plane;
        int used = 0;
        int[] columns = new int[COLORS];
        for (int k = 0; k < from.colorChannels(); k++) {
            if (reads(matrix, to, plane, k)) {
                columns[used++] = k;
            }
        }
        boolean together = true;
        for (int k = 0; k < COLORS; k++) {
            Channel channel = Channel.of(from, columns[k < used ? k : 0]);
            inputs[k] = to.shiftX(plane) > 0 ? channel.unshifted() : channel;
            together &= inputs[k].plane() == inputs[0].plane() && inputs[k].shift() == 0;
        }
        this.gathers = new byte[together ? 0 : COLORS][];
        for (int k = 0; k < gathers.length; k++) {
            gathers[k] = Shuffles.toWords(inputs[k]);
        }
        this.inStride = together ? inputs[0].stride() : 4;
        this.outStride = to.samplesPerPixel(plane);

        // Where each channel of the source lies in a pixel of the row that is read, and so each byte of a word.
        int[] offsets = new int[from.channels()];
        int[] word = new int[4];
        for (int k = 0; k < used; k++) {
            word[k] = together ? inputs[k].offset() : k;
            offsets[columns[k]] = word[k];
        }
        boolean keepsAlpha = to.hasAlpha() && SampleMap.copied(matrix, to.colorChannels()) < matrix.inputs();
        if (keepsAlpha) {
            word[COLORS] = from.offsetOf(from.colorChannels());
            offsets[from.colorChannels()] = word[COLORS];
        }
        this.pick = Shuffles.between(inStride, word);
        this.alpha = keepsAlpha ? 255 << 24 : 0;

        int[] inWord = new int[outStride];
        int[] inSource = new int[outStride];
        byte[] whites = new byte[outStride];
        Arrays.fill(inWord, COLORS);
        Arrays.fill(whites, (byte) -1);
        int count = 0;
        boolean copied = true;
        for (int c = 0; c < to.channels(); c++) {
            if (to.planeOf(c) != plane) {
                continue;
            }
            int offset = to.offsetOf(c);
            int source = SampleMap.copied(matrix, c);
            copied &= source >= 0;
            if (source >= 0 && source < offsets.length) {
                inSource[offset] = offsets[source];
                whites[offset] = 0;
            }
            if (c < to.colorChannels()) {
                for (int k = 0; k < used; k++) {
                    weights[count][k] = (float) matrix.weight(c, columns[k]) / (1 << (Byte.SIZE * k));
                }
                weights[count][COLORS] = (float) matrix.constant(c);
                inWord[offset] = count > 0 && Arrays.equals(weights[count], weights[0]) ? 0 : count++;
            }
        }
        this.distinct = count;
        this.drop = Shuffles.between(4, inWord);
        this.copies = copied;
        this.moves = Shuffles.between(inStride, inSource);
        this.white = Shuffles.repeated(whites);
    }

    /** Whether a plane depends on no channel that has more samples than it. */
    static boolean suits(ColorMatrix matrix, Layout from, Layout to, int plane) {
        for (int k = 0; k < from.colorChannels(); k++) {
            int source = from.planeOf(k);
            if (reads(matrix, to, plane, k)
                    && (from.shiftX(source) < to.shiftX(plane) || from.shiftY(source) < to.shiftY(plane))) {
                return false;
            }
        }
        return true;
    }

    private static boolean reads(ColorMatrix matrix, Layout to, int plane, int input) {
        for (int c = 0; c < to.colorChannels(); c++) {
            if (to.planeOf(c) == plane && SampleMap.weighs(matrix, c, input)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void write(Picture source, Picture target, Scratch scratch) {
        Layout from = source.layout();
        ByteRows[] planes = new ByteRows[from.planes()];
        for (int p = 0; p < planes.length; p++) {
            planes[p] = new ByteRows(source, p, scratch);
        }
        ByteRows out = new ByteRows(target, plane, scratch);
        int n = out.length() / outStride;
        Run gathered = Run.spare(gathers.length == 0 ? 0 : 4 * n, scratch);
        Run[] rows = new Run[Math.max(1, gathers.length)];
        for (int y = 0; y < out.height(); y++) {
            int top = y << target.layout().shiftY(plane);
            for (int k = 0; k < rows.length; k++) {
                int p = inputs[k].plane();
                rows[k] = k > 0 && p == inputs[k - 1].plane() ? rows[k - 1] : planes[p].read(top >> from.shiftY(p));
            }
            if (gathers.length > 0) {
                VectorBytes.gather(rows, inputs, gathers, gathered.bytes(), n);
            }
            map(gathers.length > 0 ? gathered : rows[0], out.begin(y), n);
            out.finish(y);
        }
    }

    private void map(Run in, Run out, int n) {
        if (copies) {
            VectorBytes.shuffle(in, inStride, moves, white, out, outStride, n);
        } else if (distinct == 1) {
            VectorMatrix.toOne(this, in, out, n);
        } else {
            VectorMatrix.toThree(this, in, out, n);
        }
    }
}
