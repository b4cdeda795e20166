package dev.whirl.cpu;

import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.graph.Convolve;
import dev.whirl.graph.Planes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One plane of a filter with fixed weights. */
final class ByteConvolution implements FilterShortcut.PlaneFilter {
    /** Weights row by row, over a window with odd sides. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never written.
    private record Kernel(int reachX, int reachY, float[] weights) {
        static Kernel of(@Nullable Planes pass) {
            if (!(pass instanceof Convolve(Planes _, int reachX, int reachY, List<Float> list))) {
                return new Kernel(0, 0, new float[] {1});
            }
            float[] weights = new float[list.size()];
            for (int k = 0; k < weights.length; k++) {
                weights[k] = list.get(k);
            }
            return new Kernel(reachX, reachY, weights);
        }

        int side() {
            return 2 * reachX + 1;
        }

        /** What repeating each sample, filtering, and then averaging pairs comes to, on axes whose shift is 1. */
        Kernel subsampled(int shiftX, int shiftY) {
            if (shiftX == 0) {
                return this;
            }
            int x = (reachX + shiftX) >> shiftX;
            int y = (reachY + shiftY) >> shiftY;
            double[] sums = new double[(2 * x + 1) * (2 * y + 1)];
            for (int k = 0; k < weights.length; k++) {
                for (int corner = 0; corner < 4; corner++) {
                    int dx = (k % side() - reachX + (corner & shiftX)) >> shiftX;
                    int dy = (k / side() - reachY + ((corner >> 1) & shiftY)) >> shiftY;
                    sums[(y + dy) * (2 * x + 1) + x + dx] += weights[k] / 4.0;
                }
            }
            float[] folded = new float[sums.length];
            for (int k = 0; k < sums.length; k++) {
                folded[k] = (float) sums[k];
            }
            return new Kernel(x, y, folded);
        }

        /** With room for one more. */
        Terms terms(float factor) {
            return new Terms(weights.length + 1).weigh(weights, 0, weights.length, factor);
        }

        double sum() {
            double sum = 0;
            for (float weight : weights) {
                sum += weight;
            }
            return sum;
        }

        double magnitude() {
            double sum = 0;
            for (float weight : weights) {
                sum += Math.abs(weight);
            }
            return sum;
        }
    }

    /** How far rounding in the fixed point may take a sum, in levels; below a half, flat pictures stay flat. */
    private static final double MOST_ERROR = 0.45;

    private final BytePlane source;
    private final Kernel down;
    private final Kernel across;
    private final float gain;
    private final float own;
    private final int white;

    /** What a level is in the row between the passes, where two samples must add up without overflow. */
    private final float unit;

    private ByteConvolution(Filter filter, int index) {
        Layout layout = filter.source().layout();
        source = BytePlane.of(filter.source(), index);
        down = Kernel.of(filter.down()).subsampled(layout.shiftX(index), layout.shiftY(index));
        across = Kernel.of(filter.across()).subsampled(layout.shiftX(index), layout.shiftY(index));
        gain = (float) filter.gain();
        own = (float) filter.own();
        white = FilterShortcut.whiteOffset(layout);
        unit = (float) (VectorFixedPoint.UNIT / Math.max(1, down.magnitude()));
    }

    /** Null where the fixed point would be too coarse, or where the last chroma samples cover fewer pixels. */
    static @Nullable ByteConvolution of(Filter filter, int index) {
        Picture picture = filter.source();
        ByteConvolution plane = new ByteConvolution(filter, index);
        return plane.error() <= MOST_ERROR
                        && picture.bounds().alignedTo(picture.layout()).equals(picture.bounds())
                ? plane
                : null;
    }

    /** A bound, in levels: each group of terms is rounded, and even samples disturb odd ones. */
    private double error() {
        double magnitude = across.magnitude() * Math.abs(gain) / unit + Math.abs(own) / VectorFixedPoint.UNIT;
        double down = 0.5 * Group.needed(this.down.terms(unit)) + 0.25;
        double partial = 0.5 * Group.needed(across.terms(1)) + 0.5;
        return magnitude * (down + partial);
    }

    @Override
    public boolean keepsWhite() {
        return Math.abs(down.sum() * across.sum() - 1) < VectorFixedPoint.NEGLIGIBLE;
    }

    @Override
    public void write(int top, BytePlane target, Scratch scratch) {
        int n = source.length();
        int stride = source.stride();
        int margin = across.reachX * stride;
        int ownAt = n + 2 * margin + Scratch.SLACK;
        int[] rowStarts = new int[2 * down.reachY + 1];
        RowWindow rows =
                new RowWindow(source, top + target.height() + down.reachY, rowStarts.length, down.reachX, scratch);
        short[] between = scratch.shorts(3 * ownAt);
        byte[] out = scratch.bytes(n);
        short[] whites = VectorFixedPoint.whites(white, stride);
        Terms first = down.terms(unit);
        Terms itself = new Terms(1).weigh(new float[] {1}, 0, 1, VectorFixedPoint.UNIT);
        Terms second = across.terms(gain / unit);
        for (int k = 0; k < second.count; k++) {
            second.starts[k] = second.taps[k] * stride;
        }
        second.starts[second.count] = ownAt;
        second.add(0, own / VectorFixedPoint.UNIT);
        for (int y = top; y < top + target.height(); y++) {
            scratch.checkInterrupt();
            for (int j = 0; j < rowStarts.length; j++) {
                rowStarts[j] = rows.start(y + j - down.reachY);
            }
            for (int k = 0; k < first.count; k++) {
                int tap = first.taps[k];
                first.starts[k] = rowStarts[tap / down.side()] + (tap % down.side() - down.reachX) * stride;
            }
            VectorFixedPoint.fromBytes(rows.array, first, between, margin, n);
            for (int i = 0; i < margin; i++) {
                between[margin - 1 - i] = between[margin - 1 - i + stride];
                between[margin + n + i] = between[margin + n + i - stride];
            }
            if (own != 0) {
                itself.starts[0] = rowStarts[down.reachY];
                VectorFixedPoint.fromBytes(rows.array, itself, between, ownAt, n);
            }
            byte[] direct = target.arrayToWrite(y - top, Math.floorMod(-n, VectorFixedPoint.STEP));
            if (direct != null) {
                VectorFixedPoint.toBytes(between, second, 2 * ownAt, whites, direct, target.start(y - top), n);
            } else {
                VectorFixedPoint.toBytes(between, second, 2 * ownAt, whites, out, 0, n);
                target.write(y - top, out, 0);
            }
        }
    }
}
