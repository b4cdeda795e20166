package dev.whirl.cpu;

import static dev.whirl.cpu.Lanes.FLOATS;
import static dev.whirl.cpu.Lanes.INTS;
import static dev.whirl.cpu.Lanes.LANES;
import static dev.whirl.cpu.Species.BYTES;
import static dev.whirl.cpu.Species.LONGS;
import static dev.whirl.cpu.Species.ROUNDER;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LE;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;

import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.graph.Step;
import dev.whirl.graph.Warp;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;

/**
 * The rows of one tile of one plane of a warp. Each pixel reads the square of four that is nearest within the source, and
 * what their weights lack of 1 goes to the fill, so edges need no branch.
 *
 * <p>No method is called on a vector that a loop carries, since C2 may not know its class and would box it. These loops
 * take no {@link Primer}: compiled with no profile, they can be several times slower.
 */
final class ByteWarping {
    private static final VarHandle PAIR = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int ROUNDER_BITS = Float.floatToRawIntBits(ROUNDER);
    private static final int[] EVEN = new int[LANES];
    private static final float[] COLUMNS = new float[LANES];

    /** By the bytes in a pixel, the shuffle that closes up pixels held in ints. */
    private static final byte[][] CLOSE_UP = new byte[Integer.BYTES + 1][Integer.BYTES * LANES];

    static {
        for (int lane = 0; lane < LANES; lane++) {
            EVEN[lane] = 2 * lane;
            COLUMNS[lane] = (float) lane;
            for (int stride = 1; stride <= Integer.BYTES; stride++) {
                for (int c = 0; c < stride; c++) {
                    CLOSE_UP[stride][lane * stride + c] = (byte) (lane * Integer.BYTES + c);
                }
            }
        }
    }

    /** The row that was computed last. */
    final byte[] out;

    private final float[] matrix;
    private final Rect held;
    private final int left;
    private final int width;
    private final int stride;
    private final byte[] window;
    private final int pitch;
    private final int[] places;
    private final float[] across;
    private final float[] along;
    private final long[] above;
    private final long[] below;

    /** The fill, by place in the pixel. */
    private final float[] fill = new float[Integer.BYTES];

    /** The colours lie together, from this place in the pixel on. */
    private final int firstColor;

    private final int colors;

    /** Where alpha lies in the pixel, or -1. */
    private final int alpha;

    /** For a part of a node, whose source's rectangle {@code held} is {@code source}, at least two pixels each way. */
    ByteWarping(Warp node, Picture source, int index, Rect held, Rect part, Scratch scratch) {
        Layout layout = source.layout();
        BytePlane plane = BytePlane.of(source, index);
        this.held = held;
        matrix = node.pixelMatrix();
        left = part.x();
        width = part.width();
        stride = plane.stride();
        pitch = plane.length();
        window = scratch.bytes(Math.multiplyExact(pitch, held.height()));
        for (int y = 0; y < held.height(); y++) {
            plane.read(y, window, y * pitch);
        }
        places = scratch.ints(width);
        across = scratch.floats(width);
        along = scratch.floats(width);
        above = scratch.longs(width);
        below = scratch.longs(width);
        out = scratch.bytes(Integer.BYTES * width);
        for (int c = 0; c < layout.channels(); c++) {
            if (layout.planeOf(c) == index) {
                fill[layout.offsetOf(c)] = node.fill().get(c);
            }
        }
        alpha = layout.hasAlpha() ? layout.offsetOf(layout.colorChannels()) : -1;
        firstColor = alpha == 0 ? 1 : 0;
        colors = Math.min(stride, layout.colorChannels());
    }

    void compute(int y) {
        locate(y, width);
        fetch(width);
        blend(width);
    }

    /** Each pixel's square, and how far right of and below its first pixel the position is. */
    private void locate(int y, int n) {
        float[] m = matrix;
        float uGain = m[0];
        float vGain = m[3];
        float wGain = m[6];
        float uOffset = m[1] * y + m[2];
        float vOffset = m[4] * y + m[5];
        float wOffset = m[7] * y + m[8];
        int leastX = ROUNDER_BITS + held.x();
        int leastY = ROUNDER_BITS + held.y();
        int mostX = leastX + held.width() - 2;
        int mostY = leastY + held.height() - 2;
        FloatVector columns = FloatVector.fromArray(FLOATS, COLUMNS, 0);
        for (int i = 0; i < n; i += LANES) {
            FloatVector x = columns.add((float) (left + i));
            FloatVector w = x.mul(wGain).add(wOffset);
            FloatVector u = x.mul(uGain).add(uOffset).div(w);
            FloatVector v = x.mul(vGain).add(vOffset).div(w);
            IntVector column =
                    u.sub(0.5f).add(ROUNDER).reinterpretAsInts().max(leastX).min(mostX);
            IntVector row =
                    v.sub(0.5f).add(ROUNDER).reinterpretAsInts().max(leastY).min(mostY);
            u.sub(column.reinterpretAsFloats().sub(ROUNDER)).intoArray(across, i);
            v.sub(row.reinterpretAsFloats().sub(ROUNDER)).intoArray(along, i);
            column.sub(leastX).mul(stride).add(row.sub(leastY).mul(pitch)).intoArray(places, i);
        }
    }

    private void fetch(int n) {
        byte[] bytes = window;
        int[] at = places;
        long[] upper = above;
        long[] lower = below;
        int down = pitch;
        for (int i = 0; i < n; i++) {
            upper[i] = (long) PAIR.get(bytes, at[i]);
            lower[i] = (long) PAIR.get(bytes, at[i] + down);
        }
    }

    private void blend(int n) {
        IntVector even = IntVector.fromArray(INTS, EVEN, 0);
        ByteVector closeUp = ByteVector.fromArray(BYTES, CLOSE_UP[stride], 0);
        FloatVector one = FloatVector.broadcast(FLOATS, 1);
        int next = Byte.SIZE * stride;
        for (int i = 0; i < n; i += LANES) {
            FloatVector u = FloatVector.fromArray(FLOATS, across, i);
            FloatVector v = FloatVector.fromArray(FLOATS, along, i);
            FloatVector west = one.sub(u.abs()).reinterpretAsInts().max(0).reinterpretAsFloats();
            FloatVector east =
                    one.sub(u.sub(one).abs()).reinterpretAsInts().max(0).reinterpretAsFloats();
            FloatVector north = one.sub(v.abs()).reinterpretAsInts().max(0).reinterpretAsFloats();
            FloatVector south =
                    one.sub(v.sub(one).abs()).reinterpretAsInts().max(0).reinterpretAsFloats();
            FloatVector weightA = west.mul(north);
            FloatVector weightB = east.mul(north);
            FloatVector weightC = west.mul(south);
            FloatVector weightD = east.mul(south);
            FloatVector outside = one.sub(west.add(east).mul(north.add(south)));

            LongVector first = LongVector.fromArray(LONGS, above, i);
            LongVector second = LongVector.fromArray(LONGS, above, i + LANES / 2);
            IntVector a = even.selectFrom(first.reinterpretAsInts(), second.reinterpretAsInts());
            IntVector b = even.selectFrom(
                    first.lanewise(LSHR, next).reinterpretAsInts(),
                    second.lanewise(LSHR, next).reinterpretAsInts());
            first = LongVector.fromArray(LONGS, below, i);
            second = LongVector.fromArray(LONGS, below, i + LANES / 2);
            IntVector c = even.selectFrom(first.reinterpretAsInts(), second.reinterpretAsInts());
            IntVector d = even.selectFrom(
                    first.lanewise(LSHR, next).reinterpretAsInts(),
                    second.lanewise(LSHR, next).reinterpretAsInts());

            IntVector pixels = IntVector.broadcast(INTS, 0xff000000);
            FloatVector factor = one;
            if (alpha >= 0) {
                int shift = Byte.SIZE * alpha;
                weightA = weightA.mul(a.lanewise(LSHR, shift).and(255).convert(I2F, 0));
                weightB = weightB.mul(b.lanewise(LSHR, shift).and(255).convert(I2F, 0));
                weightC = weightC.mul(c.lanewise(LSHR, shift).and(255).convert(I2F, 0));
                weightD = weightD.mul(d.lanewise(LSHR, shift).and(255).convert(I2F, 0));
                FloatVector opacity =
                        weightA.add(weightB).add(weightC.add(weightD)).add(outside.mul(fill[alpha]));
                pixels = opacity.add(ROUNDER).reinterpretAsInts().and(255).lanewise(LSHL, shift);
                factor = one.div(opacity).blend(0, opacity.compare(LE, Step.Unpremultiply.INVISIBLE));
                outside = outside.mul(255);
            }
            for (int place = firstColor; place < firstColor + colors; place++) {
                int shift = Byte.SIZE * place;
                FloatVector sum = one.broadcast(fill[place]).mul(outside);
                sum = ((FloatVector) a.lanewise(LSHR, shift).and(255).convert(I2F, 0)).fma(weightA, sum);
                sum = ((FloatVector) b.lanewise(LSHR, shift).and(255).convert(I2F, 0)).fma(weightB, sum);
                sum = ((FloatVector) c.lanewise(LSHR, shift).and(255).convert(I2F, 0)).fma(weightC, sum);
                sum = ((FloatVector) d.lanewise(LSHR, shift).and(255).convert(I2F, 0)).fma(weightD, sum);
                IntVector level = sum.mul(factor).add(ROUNDER).reinterpretAsInts();
                pixels = level.sub(ROUNDER_BITS)
                        .max(0)
                        .min(255)
                        .lanewise(LSHL, shift)
                        .or(pixels);
            }
            closeUp.selectFrom(IntVector.zero(INTS).or(pixels).reinterpretAsBytes())
                    .intoArray(out, i * stride);
        }
    }
}
