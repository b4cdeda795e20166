package dev.whirl.cpu;

import static dev.whirl.cpu.Exact.FLOAT;
import static dev.whirl.cpu.Lanes.FLOATS;
import static dev.whirl.cpu.Lanes.INTS;
import static dev.whirl.cpu.Lanes.LANES;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.F2I;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LE;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/**
 * The Vector API form of {@link Gathers}. No vector passes through a method of ours: C2 inlines several of these loops into
 * one caller, runs out of room for such methods, and then boxes their vectors.
 *
 * <p>Positions are clamped by their bits, which is faster than as floats and also brings NaN into range.
 */
final class VectorGathers extends Gathers {
    @Override
    void project(float[] m, float[] xs, int y, float[] us, float[] vs, int n) {
        float u = m[1] * y + m[2];
        float v = m[4] * y + m[5];
        float w = m[7] * y + m[8];
        for (int i = 0; i < n; i += LANES) {
            FloatVector x = fromArray(FLOATS, xs, i);
            FloatVector divisor = x.mul(m[6]).add(w);
            FLOAT.cast(x.mul(m[0]).add(u).div(divisor).blend(FAR_OUTSIDE, divisor.compare(LE, 0)))
                    .intoArray(us, i);
            FLOAT.cast(x.mul(m[3]).add(v).div(divisor)).intoArray(vs, i);
        }
    }

    @Override
    void locate(
            float[] positions, float scale, int origin, int length, int stride, int[] places, float[] parts, int n) {
        int last = Float.floatToRawIntBits((float) (length - 1));
        int most = Math.max(length - 2, 0);
        for (int i = 0; i < n; i += LANES) {
            FloatVector position = fromArray(FLOATS, positions, i).mul(scale).sub((float) origin);
            FloatVector within = position.reinterpretAsInts().max(0).min(last).reinterpretAsFloats();
            IntVector before = ((IntVector) within.convertShape(F2I, INTS, 0)).min(most);
            before.mul(stride).add(IntVector.fromArray(INTS, places, i)).intoArray(places, i);
            FLOAT.cast(within.sub(before.convertShape(I2F, FLOATS, 0))).intoArray(parts, i);
        }
    }

    @Override
    void nearest(float[] keys, float scale, int bins, int stride, int[] firsts, int[] places, int n) {
        int last = Float.floatToRawIntBits((float) (bins - 1));
        for (int i = 0; i < n; i += LANES) {
            FloatVector position = fromArray(FLOATS, keys, i).mul(scale).add(0.5f);
            FloatVector within = position.reinterpretAsInts().max(0).min(last).reinterpretAsFloats();
            IntVector bin = (IntVector) within.convertShape(F2I, INTS, 0);
            bin.mul(stride).add(IntVector.fromArray(INTS, firsts, i)).intoArray(places, i);
        }
    }

    @Override
    void curve(float[] table, int length, float[] in, float[] out, int n) {
        int[] places = new int[LANES];
        int last = Float.floatToRawIntBits((float) (length - 1));
        for (int i = 0; i < n; i += LANES) {
            FloatVector within = fromArray(FLOATS, in, i)
                    .reinterpretAsInts()
                    .max(0)
                    .min(last)
                    .reinterpretAsFloats();
            IntVector before = (IntVector) within.convertShape(F2I, INTS, 0);
            FloatVector part = within.sub(before.convertShape(I2F, FLOATS, 0));
            before.intoArray(places, 0);
            FloatVector left = fromArray(FLOATS, table, 0, places, 0);
            FLOAT.cast(left).intoArray(out, i);
            // Samples fresh from an 8-bit picture are whole, and a gather is most of the work.
            if (part.compare(GT, 0).anyTrue()) {
                before.add(1).min(length - 1).intoArray(places, 0);
                FLOAT.cast(fromArray(FLOATS, table, 0, places, 0).sub(left).fma(part, left))
                        .intoArray(out, i);
            }
        }
    }

    @Override
    void linear(float[] samples, int[] places, int offset, float[] across, float[] out, int n) {
        for (int i = 0; i < n; i += LANES) {
            FloatVector left = fromArray(FLOATS, samples, offset, places, i);
            FloatVector right = fromArray(FLOATS, samples, offset + 1, places, i);
            FLOAT.cast(right.sub(left).fma(fromArray(FLOATS, across, i), left)).intoArray(out, i);
        }
    }

    @Override
    void bilinear(float[] cells, int[] places, int down, float[] across, float[] along, float[] out, int n) {
        VectorCells.bilinear(cells, places, down, across, along, out, n);
    }

    @Override
    void trilinear(float[] cells, int[] places, int down, int deep, float[][] parts, float[] out, int n) {
        VectorCells.trilinear(cells, places, down, deep, parts, out, n);
    }

    @Override
    void scatter(float[] values, int[] places, float[] sums, int n) {
        VectorCells.scatter(values, places, sums, n);
    }

    @Override
    void deal(float[] zipped, float[][] columns, int at) {
        for (int lane = 0; lane < Zip.ROWS; lane += LANES) {
            for (int x = 0; x < columns.length; x++) {
                FLOAT.cast(fromArray(FLOATS, zipped, x * Zip.ROWS + lane)).intoArray(columns[x], at + lane);
            }
        }
    }
}
