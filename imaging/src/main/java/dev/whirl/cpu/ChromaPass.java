package dev.whirl.cpu;

import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.graph.ColorMatrix;

/** The subsampled chroma of a {@link ByteMatrix} from RGB or grey: the matrix of each block's mean. */
final class ChromaPass implements ByteMatrix.Pass {
    /** The indexes that bring each pixel's three colours to the lowest bytes of a word. */
    final byte[] pick;

    /** The weights of a block's three sums, and then the constant: for U in even lanes, and V in odd ones. */
    final float[][] weights = new float[4][Shuffles.WIDEST / Float.BYTES];

    /** The indexes that take words of U and V by turns to the plane of U, and to that of V. */
    final byte[][] drops;

    /** The bytes in a pixel of the source. */
    final int inStride;

    /** The bytes in a pixel of a chroma plane. */
    final int outStride;

    ChromaPass(ColorMatrix matrix, Layout from, Layout to) {
        inStride = from.samplesPerPixel(0);
        outStride = to.samplesPerPixel(1);
        int[] offsets = new int[4];
        for (int k = 0; k < from.colorChannels(); k++) {
            offsets[k] = from.offsetOf(k);
        }
        pick = Shuffles.between(inStride, offsets);
        for (int lane = 0; lane < weights[0].length; lane++) {
            for (int k = 0; k < from.colorChannels(); k++) {
                weights[k][lane] = (float) matrix.weight(1 + lane % 2, k) / 4;
            }
            weights[3][lane] = (float) matrix.constant(1 + lane % 2);
        }
        drops = outStride == 1
                ? new byte[][] {Shuffles.between(8, 0), Shuffles.between(8, 4)}
                : new byte[][] {Shuffles.between(8, 0, 4), Shuffles.between(8, 0, 4)};
    }

    @Override
    public void write(Picture source, Picture target, Scratch scratch) {
        int shiftY = target.layout().shiftY(1);
        ByteRows in = new ByteRows(source, 0, scratch);
        ByteRows u = new ByteRows(target, 1, scratch);
        ByteRows v = outStride == 1 ? new ByteRows(target, 2, scratch) : u;
        ByteRows next = new ByteRows(source, 0, scratch);
        Run upper = Run.spare(2 * inStride, scratch);
        Run lower = Run.spare(2 * inStride, scratch);
        int blocks = source.width() / 2;
        for (int y = 0; y < u.height(); y++) {
            Run above = in.read(y << shiftY);
            Run below = shiftY == 0 ? above : next.read(Math.min(2 * y + 1, in.height() - 1));
            VectorMatrix.toChroma(this, above, below, u.begin(y), v.begin(y), 2 * blocks);
            if (source.width() % 2 == 1) {
                twice(above.plus(in.length() - inStride), upper);
                twice(below.plus(in.length() - inStride), lower);
                int at = blocks * outStride;
                VectorMatrix.toChroma(
                        this, upper, lower, u.begin(y).plus(at), v.begin(y).plus(at), 2);
            }
            u.finish(y);
            if (outStride == 1) {
                v.finish(y);
            }
        }
    }

    /** The last pixel of an odd width is a block by itself. */
    private void twice(Run pixel, Run block) {
        pixel.copyTo(block, inStride);
        pixel.copyTo(block.plus(inStride), inStride);
    }
}
