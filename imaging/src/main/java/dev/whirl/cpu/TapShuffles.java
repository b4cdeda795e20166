package dev.whirl.cpu;

import static dev.whirl.cpu.Lanes.LANES;

/**
 * A {@link Line} laid out for {@link FixedPoint#resample}, in blocks of up to a vector of outputs. One shuffle of a
 * vector of shorts brings two neighbouring taps into the halves of each output's lane, and serves again for the next two.
 */
final class TapShuffles {
    final int stride;
    final int pairs;

    /** Where each block starts, in a row that begins at the line's lowest pixel. */
    final int[] sources;

    final int[] targets;

    /** Each block's shuffle. */
    final short[] lanes;

    /** For each block and tap, a vector of weights that take fixed point to levels. */
    final float[] weights;

    /** 255 in the lanes that are always white. */
    final int[] whites = new int[LANES];

    TapShuffles(Line line, int stride, int white) {
        int[][] runs = line.runs(stride, LANES, 2 * LANES - stride);
        this.stride = stride;
        pairs = Math.ceilDiv(line.count, 2);
        sources = runs[0];
        targets = runs[1];
        lanes = new short[sources.length * 2 * LANES];
        weights = new float[lanes.length * pairs];
        for (int block = 0; block < sources.length; block++) {
            for (int i = targets[block], lane = 0; i < targets[block + 1]; i++, lane++) {
                int at = line.source(i, stride) - sources[block];
                lanes[2 * (block * LANES + lane)] = (short) at;
                lanes[2 * (block * LANES + lane) + 1] = (short) (at + stride);
                for (int k = 0; k < line.count; k++) {
                    weights[(block * 2 * pairs + k) * LANES + lane] =
                            line.weights[i / stride * line.count + k] * (FixedPoint.HIGH / FixedPoint.UNIT);
                }
            }
            sources[block] -= line.lowest * stride;
        }
        for (int lane = white; lane >= 0 && lane < LANES; lane += stride) {
            whites[lane] = 255;
        }
    }

    /** Whether the last block writes nothing past the row. */
    boolean endsExactly() {
        return targets[sources.length] - targets[sources.length - 1] == Species.BYTE_PER_INT.length();
    }
}
