package dev.whirl.cpu;

import static dev.whirl.cpu.Exact.BYTE;
import static dev.whirl.cpu.Exact.FLOAT;
import static dev.whirl.cpu.Exact.INT;
import static dev.whirl.cpu.Exact.LONG;
import static dev.whirl.cpu.Lanes.FLOATS;
import static dev.whirl.cpu.Lanes.INTS;
import static dev.whirl.cpu.Lanes.LANES;
import static dev.whirl.cpu.Species.BLACK;
import static dev.whirl.cpu.Species.BYTES;
import static dev.whirl.cpu.Species.LONGS;
import static dev.whirl.cpu.Species.ROUNDER;
import static dev.whirl.cpu.Species.WHITE;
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
import java.util.Arrays;
import java.util.stream.IntStream;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;

/**
 * The rows of one tile of one plane of a warp. Each pixel reads the square of four that is nearest within the source, and
 * what their weights lack of 1 goes to the fill, so edges need no branch.
 *
 * <p>The loops are kept short, since C2 may box the vectors of a long one. They take no {@link Primer}: compiled with no
 * profile, they can be several times slower.
 */
final class VectorWarping {
    private static final VarHandle PAIR = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int CORNERS = 4;
    private static final int[] EVEN = new int[LANES];
    private static final float[] COLUMNS = new float[LANES];

    static {
        for (int lane = 0; lane < LANES; lane++) {
            EVEN[lane] = 2 * lane;
            COLUMNS[lane] = (float) lane;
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
    private final int[][] corners = new int[CORNERS][];
    private final float[][] weights;
    private final float[] outside;

    /** What each pixel starts as: its alpha, or white padding. */
    private final int[] pixels;

    /** The indexes that close up pixels held in ints. */
    private final byte[] drop;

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
    VectorWarping(Warp node, Picture source, int index, Rect held, Rect part, Scratch scratch) {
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
        Arrays.setAll(corners, _ -> scratch.ints(width));
        weights = scratch.rows(CORNERS, width);
        outside = scratch.floats(width);
        pixels = scratch.ints(width);
        Arrays.fill(pixels, 0, width, 0xff000000);
        drop = Shuffles.between(Integer.BYTES, IntStream.range(0, stride).toArray());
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
        split(above, corners[0], corners[1], width);
        split(below, corners[2], corners[3], width);
        weigh(width);
        if (alpha >= 0) {
            for (int k = 0; k < CORNERS; k++) {
                byAlpha(corners[k], weights[k], width);
            }
            unpremultiply(width);
        }
        blend(width);
    }

    /** Each pixel's square, and how far right of and below its first pixel the position is. */
    private void locate(int y, int n) {
        float[] m = matrix;
        float[] across = weights[0];
        float[] along = weights[2];
        float uGain = m[0];
        float vGain = m[3];
        float wGain = m[6];
        float uOffset = m[1] * y + m[2];
        float vOffset = m[4] * y + m[5];
        float wOffset = m[7] * y + m[8];
        boolean divides = wGain != 0 || wOffset != 1;
        int leastX = BLACK + held.x();
        int leastY = BLACK + held.y();
        int mostX = leastX + held.width() - 2;
        int mostY = leastY + held.height() - 2;
        FloatVector columns = FloatVector.fromArray(FLOATS, COLUMNS, 0);
        for (int i = 0; i < n; i += LANES) {
            FloatVector x = columns.add((float) (left + i));
            FloatVector u = x.mul(uGain).add(uOffset);
            FloatVector v = x.mul(vGain).add(vOffset);
            if (divides) {
                FloatVector w = x.mul(wGain).add(wOffset);
                u = u.div(w);
                v = v.div(w);
            }
            IntVector column =
                    u.sub(0.5f).add(ROUNDER).reinterpretAsInts().max(leastX).min(mostX);
            IntVector row =
                    v.sub(0.5f).add(ROUNDER).reinterpretAsInts().max(leastY).min(mostY);
            FLOAT.cast(u.sub(column.reinterpretAsFloats().sub(ROUNDER))).intoArray(across, i);
            FLOAT.cast(v.sub(row.reinterpretAsFloats().sub(ROUNDER))).intoArray(along, i);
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

    /** Takes the first pixel of each pair to one row, and the second to another. */
    private void split(long[] pairs, int[] firsts, int[] seconds, int n) {
        IntVector even = IntVector.fromArray(INTS, EVEN, 0);
        int next = Byte.SIZE * stride;
        for (int i = 0; i < n; i += LANES) {
            LongVector low = LONG.cast(LongVector.fromArray(LONGS, pairs, i));
            LongVector high = LONG.cast(LongVector.fromArray(LONGS, pairs, i + LANES / 2));
            even.selectFrom(low.reinterpretAsInts(), high.reinterpretAsInts()).intoArray(firsts, i);
            even.selectFrom(
                            low.lanewise(LSHR, next).reinterpretAsInts(),
                            high.lanewise(LSHR, next).reinterpretAsInts())
                    .intoArray(seconds, i);
        }
    }

    /** Turns how far each position is right of and below its square's first pixel into the weights of the corners and the fill. */
    private void weigh(int n) {
        float[] a = weights[0];
        float[] b = weights[1];
        float[] c = weights[2];
        float[] d = weights[3];
        FloatVector one = FLOAT.cast(FloatVector.broadcast(FLOATS, 1));
        for (int i = 0; i < n; i += LANES) {
            FloatVector u = FLOAT.cast(FloatVector.fromArray(FLOATS, a, i));
            FloatVector v = FLOAT.cast(FloatVector.fromArray(FLOATS, c, i));
            FloatVector west = FLOAT.cast(
                    INT.cast(one.sub(u.abs()).reinterpretAsInts()).max(0).reinterpretAsFloats());
            FloatVector east = FLOAT.cast(INT.cast(one.sub(u.sub(one).abs()).reinterpretAsInts())
                    .max(0)
                    .reinterpretAsFloats());
            FloatVector north = FLOAT.cast(
                    INT.cast(one.sub(v.abs()).reinterpretAsInts()).max(0).reinterpretAsFloats());
            FloatVector south = FLOAT.cast(INT.cast(one.sub(v.sub(one).abs()).reinterpretAsInts())
                    .max(0)
                    .reinterpretAsFloats());
            FLOAT.cast(west.mul(north)).intoArray(a, i);
            FLOAT.cast(east.mul(north)).intoArray(b, i);
            FLOAT.cast(west.mul(south)).intoArray(c, i);
            FLOAT.cast(east.mul(south)).intoArray(d, i);
            FLOAT.cast(one.sub(west.add(east).mul(north.add(south)))).intoArray(outside, i);
        }
    }

    /** Multiplies a corner's weight by its alpha. */
    private void byAlpha(int[] corner, float[] weight, int n) {
        int shift = Byte.SIZE * alpha;
        for (int i = 0; i < n; i += LANES) {
            IntVector level =
                    IntVector.fromArray(INTS, corner, i).lanewise(LSHR, shift).and(255);
            FLOAT.cast(level.convertShape(I2F, FLOATS, 0))
                    .mul(FloatVector.fromArray(FLOATS, weight, i))
                    .intoArray(weight, i);
        }
    }

    /** Starts each pixel with its alpha, and makes its weights give straight colour. */
    private void unpremultiply(int n) {
        float[] a = weights[0];
        float[] b = weights[1];
        float[] c = weights[2];
        float[] d = weights[3];
        int shift = Byte.SIZE * alpha;
        FloatVector one = FLOAT.cast(FloatVector.broadcast(FLOATS, 1));
        for (int i = 0; i < n; i += LANES) {
            FloatVector p = FLOAT.cast(FloatVector.fromArray(FLOATS, a, i));
            FloatVector q = FLOAT.cast(FloatVector.fromArray(FLOATS, b, i));
            FloatVector r = FLOAT.cast(FloatVector.fromArray(FLOATS, c, i));
            FloatVector s = FLOAT.cast(FloatVector.fromArray(FLOATS, d, i));
            FloatVector rest = FLOAT.cast(FloatVector.fromArray(FLOATS, outside, i));
            FloatVector opacity = FLOAT.cast(p.add(q).add(r.add(s)).add(rest.mul(fill[alpha])));
            FloatVector factor = one.div(opacity).blend(0, opacity.compare(LE, Step.Unpremultiply.INVISIBLE));
            FLOAT.cast(opacity.add(ROUNDER))
                    .reinterpretAsInts()
                    .and(255)
                    .lanewise(LSHL, shift)
                    .intoArray(pixels, i);
            FLOAT.cast(p.mul(factor)).intoArray(a, i);
            FLOAT.cast(q.mul(factor)).intoArray(b, i);
            FLOAT.cast(r.mul(factor)).intoArray(c, i);
            FLOAT.cast(s.mul(factor)).intoArray(d, i);
            FLOAT.cast(rest.mul(255).mul(factor)).intoArray(outside, i);
        }
    }

    /** Adds the colours to each pixel, and closes the pixels up. */
    private void blend(int n) {
        ByteVector closeUp = BYTE.cast(ByteVector.fromArray(BYTES, drop, 0));
        for (int i = 0; i < n; i += LANES) {
            IntVector a = INT.cast(IntVector.fromArray(INTS, corners[0], i));
            IntVector b = INT.cast(IntVector.fromArray(INTS, corners[1], i));
            IntVector c = INT.cast(IntVector.fromArray(INTS, corners[2], i));
            IntVector d = INT.cast(IntVector.fromArray(INTS, corners[3], i));
            FloatVector aWeight = FloatVector.fromArray(FLOATS, weights[0], i);
            FloatVector bWeight = FloatVector.fromArray(FLOATS, weights[1], i);
            FloatVector cWeight = FloatVector.fromArray(FLOATS, weights[2], i);
            FloatVector dWeight = FloatVector.fromArray(FLOATS, weights[3], i);
            FloatVector rest = FLOAT.cast(FloatVector.fromArray(FLOATS, outside, i));
            IntVector words = IntVector.fromArray(INTS, pixels, i);
            for (int place = firstColor; place < firstColor + colors; place++) {
                int shift = Byte.SIZE * place;
                FloatVector sum = rest.mul(fill[place]);
                sum = FLOAT.cast(a.lanewise(LSHR, shift).and(255).convertShape(I2F, FLOATS, 0))
                        .fma(aWeight, sum);
                sum = FLOAT.cast(b.lanewise(LSHR, shift).and(255).convertShape(I2F, FLOATS, 0))
                        .fma(bWeight, sum);
                sum = FLOAT.cast(c.lanewise(LSHR, shift).and(255).convertShape(I2F, FLOATS, 0))
                        .fma(cWeight, sum);
                sum = FLOAT.cast(d.lanewise(LSHR, shift).and(255).convertShape(I2F, FLOATS, 0))
                        .fma(dWeight, sum);
                IntVector level = INT.cast(FLOAT.cast(sum.add(ROUNDER)).reinterpretAsInts());
                words = level.max(BLACK)
                        .min(WHITE)
                        .and(255)
                        .lanewise(LSHL, shift)
                        .or(words);
            }
            BYTE.cast(closeUp.selectFrom(INT.cast(words).reinterpretAsBytes())).intoArray(out, i * stride);
        }
    }
}
