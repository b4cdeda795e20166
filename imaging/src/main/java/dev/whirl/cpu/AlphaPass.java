package dev.whirl.cpu;

import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.graph.ColorMatrix;
import java.util.Arrays;

/** A {@link ByteMatrix} to one plane, of colours that are first multiplied or divided by alpha / 255. */
final class AlphaPass implements ByteMatrix.Pass {
    /** The bytes in a pixel of the source, and of the target. */
    final int inStride;

    final int outStride;

    /** The indexes that take the source to words of three colours and alpha, and such words to the target. */
    final byte[] pick;

    final byte[] drop;

    /** For each colour of the result, a weight for each colour as it lies in its word, one for alpha, and a constant. */
    final float[][] weights = new float[3][5];

    /** The bits of a word that stay, as alpha. Its highest byte is otherwise white. */
    final int alpha;

    /** What alpha is multiplied by, or else what is divided by it, to give colour's factor. */
    final float gain;

    final float reciprocal;

    AlphaPass(ColorMatrix matrix, Layout from, Layout to, boolean divides) {
        gain = divides ? 0 : 1f / 255;
        reciprocal = divides ? 255 : 0;
        inStride = from.samplesPerPixel(0);
        outStride = to.samplesPerPixel(0);
        alpha = to.hasAlpha() && SampleMap.copied(matrix, to.colorChannels()) < matrix.inputs() ? 255 << 24 : 0;
        int[] word = new int[4];
        int[] pixel = new int[outStride];
        Arrays.fill(word, from.offsetOf(from.colorChannels()));
        Arrays.fill(pixel, 3);
        for (int c = 0; c < to.colorChannels(); c++) {
            for (int k = 0; k < from.colorChannels(); k++) {
                word[k] = from.offsetOf(k);
                weights[c][k] = (float) matrix.weight(c, k) / (1 << (Byte.SIZE * k));
            }
            weights[c][3] = (float) matrix.weight(c, from.colorChannels());
            weights[c][4] = (float) matrix.constant(c);
            pixel[to.offsetOf(c)] = c;
        }
        pick = Shuffles.between(inStride, word);
        drop = Shuffles.between(4, pixel);
    }

    @Override
    public void write(Picture source, Picture target, Scratch scratch) {
        ByteRows in = new ByteRows(source, 0, scratch);
        ByteRows out = new ByteRows(target, 0, scratch);
        for (int y = 0; y < out.height(); y++) {
            VectorMatrix.byAlpha(this, in.read(y), out.begin(y), source.width());
            out.finish(y);
        }
    }
}
