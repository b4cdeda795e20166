package dev.whirl.cpu;

import static dev.whirl.cpu.Exact.BYTE_OF_INT;
import static dev.whirl.cpu.Lanes.FLOATS;
import static dev.whirl.cpu.Lanes.INTS;
import static dev.whirl.cpu.Lanes.LANES;
import static dev.whirl.cpu.Species.BLACK;
import static dev.whirl.cpu.Species.BYTE_PER_INT;
import static dev.whirl.cpu.Species.ROUNDER;
import static dev.whirl.cpu.Species.SHORTS;
import static dev.whirl.cpu.Species.WHITE;
import static dev.whirl.cpu.VectorFixedPoint.STEP;
import static jdk.incubator.vector.VectorOperators.I2B;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHL;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;

/**
 * A {@link Line} laid out for rows of {@link VectorFixedPoint}, in blocks of up to a vector of outputs. One shuffle of a
 * vector of shorts brings two neighbouring taps into the halves of each output's lane, and serves again for the next two.
 */
final class VectorTaps {
    private static final Primer PRIMER = new Primer(1024);

    private final int stride;
    private final int pairs;

    /** Where each block starts, in a row that begins at the line's lowest pixel. */
    private final int[] sources;

    private final int[] targets;

    /** Each block's shuffle. */
    private final short[] lanes;

    /** For each block and tap, a vector of weights that take fixed point to levels. */
    private final float[] weights;

    /** 255 in the lanes that are always white. */
    private final int[] whites = new int[LANES];

    VectorTaps(Line line, int stride, int white) {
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
                            line.weights[i / stride * line.count + k] * (VectorFixedPoint.HIGH / VectorFixedPoint.UNIT);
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

    /** Resamples four rows of shorts that lie {@code pitch} apart, into rows of bytes that lie {@code outPitch} apart. */
    void resample(short[] rows, int pitch, byte[] out, int start, int outPitch) {
        PRIMER.run(sources.length, blocks -> resample(rows, pitch, blocks, out, start, outPitch));
    }

    private void resample(short[] rows, int pitch, int blocks, byte[] out, int start, int outPitch) {
        if (blocks == 0) {
            return;
        }
        int step = 2 * stride;
        IntVector least = IntVector.fromArray(INTS, whites, 0).add(BLACK);
        for (int block = 0, w = 0; block < blocks; block++) {
            ShortVector picks = ShortVector.fromArray(SHORTS, lanes, block * STEP);
            FloatVector a = FloatVector.zero(FLOATS);
            FloatVector b = a;
            FloatVector c = a;
            FloatVector d = a;
            for (int at = sources[block], end = w + pairs * STEP; w < end; w += STEP, at += step) {
                FloatVector even = FloatVector.fromArray(FLOATS, weights, w);
                FloatVector odd = FloatVector.fromArray(FLOATS, weights, w + LANES);
                IntVector p = picks.selectFrom(ShortVector.fromArray(SHORTS, rows, at))
                        .reinterpretAsInts();
                IntVector q = picks.selectFrom(ShortVector.fromArray(SHORTS, rows, at + pitch))
                        .reinterpretAsInts();
                IntVector r = picks.selectFrom(ShortVector.fromArray(SHORTS, rows, at + 2 * pitch))
                        .reinterpretAsInts();
                IntVector s = picks.selectFrom(ShortVector.fromArray(SHORTS, rows, at + 3 * pitch))
                        .reinterpretAsInts();
                a = ((FloatVector) p.convertShape(I2F, FLOATS, 0)).fma(odd, a);
                b = ((FloatVector) q.convertShape(I2F, FLOATS, 0)).fma(odd, b);
                c = ((FloatVector) r.convertShape(I2F, FLOATS, 0)).fma(odd, c);
                d = ((FloatVector) s.convertShape(I2F, FLOATS, 0)).fma(odd, d);
                a = ((FloatVector) p.lanewise(LSHL, 16).convertShape(I2F, FLOATS, 0)).fma(even, a);
                b = ((FloatVector) q.lanewise(LSHL, 16).convertShape(I2F, FLOATS, 0)).fma(even, b);
                c = ((FloatVector) r.lanewise(LSHL, 16).convertShape(I2F, FLOATS, 0)).fma(even, c);
                d = ((FloatVector) s.lanewise(LSHL, 16).convertShape(I2F, FLOATS, 0)).fma(even, d);
            }
            int to = start + targets[block];
            BYTE_OF_INT
                    .cast(a.add(ROUNDER)
                            .reinterpretAsInts()
                            .max(least)
                            .min(WHITE)
                            .convertShape(I2B, BYTE_PER_INT, 0))
                    .intoArray(out, to);
            BYTE_OF_INT
                    .cast(b.add(ROUNDER)
                            .reinterpretAsInts()
                            .max(least)
                            .min(WHITE)
                            .convertShape(I2B, BYTE_PER_INT, 0))
                    .intoArray(out, to + outPitch);
            BYTE_OF_INT
                    .cast(c.add(ROUNDER)
                            .reinterpretAsInts()
                            .max(least)
                            .min(WHITE)
                            .convertShape(I2B, BYTE_PER_INT, 0))
                    .intoArray(out, to + 2 * outPitch);
            BYTE_OF_INT
                    .cast(d.add(ROUNDER)
                            .reinterpretAsInts()
                            .max(least)
                            .min(WHITE)
                            .convertShape(I2B, BYTE_PER_INT, 0))
                    .intoArray(out, to + 3 * outPitch);
        }
    }
}
