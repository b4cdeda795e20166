package dev.whirl.cpu;

import static dev.whirl.cpu.Exact.BYTE;
import static dev.whirl.cpu.Exact.FLOAT;
import static dev.whirl.cpu.Lanes.FLOATS;
import static dev.whirl.cpu.Lanes.LANES;
import static dev.whirl.cpu.Species.BYTES;
import static dev.whirl.cpu.VectorMatrix.BLACK;
import static dev.whirl.cpu.VectorMatrix.ROUNDER;
import static dev.whirl.cpu.VectorMatrix.WHITE;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHL;

import dev.whirl.Layout;
import dev.whirl.Picture;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/** 8-bit samples to and from tiles with the Vector API, in one pass between a picture's bytes and each row of floats. */
final class VectorPacking {
    /** By the bytes in a pixel, less one: the indexes that take words to such pixels. */
    private static final byte[][] DROPS = {
        Shuffles.between(4, 0), Shuffles.between(4, 0, 1), Shuffles.between(4, 0, 1, 2), Shuffles.between(4, 0, 1, 2, 3)
    };

    /** By layout and channel: the indexes that take a row to words. */
    private static final Map<Layout, byte[][]> PICKS = new EnumMap<>(Layout.class);

    static {
        for (Layout layout : Layout.values()) {
            byte[][] picks = new byte[layout.channels()][];
            for (int c = 0; c < picks.length; c++) {
                picks[c] = Shuffles.toWords(Channel.of(layout, c));
            }
            PICKS.put(layout, picks);
        }
    }

    private static final Primer TO_FLOATS = new Primer();
    private static final Primer PACK_ONE = new Primer();
    private static final Primer PACK_THREE = new Primer(64);
    private static final Primer PACK_FOUR = new Primer(64);

    private VectorPacking() {}

    /** Gives a tile of a picture's size its rows. */
    static void unpack(Picture picture, Tile tile, Scratch scratch) {
        Layout layout = picture.layout();
        byte[][] picks = Objects.requireNonNull(PICKS.get(layout));
        int n = picture.width();
        for (int p = 0; p < layout.planes(); p++) {
            ByteRows in = new ByteRows(picture, p, scratch);
            int step = Channel.of(layout, p).span(LANES);
            int shiftY = layout.shiftY(p);
            int end = p + 1 < layout.planes() ? p + 1 : picks.length;
            for (int y = 0; y < in.height(); y++) {
                Run samples = in.read(y);
                for (int c = p; c < end; c++) {
                    float[] row = scratch.floats(n);
                    toFloats(samples, picks[c], step, row, n);
                    Arrays.fill(tile.plane(c), y << shiftY, Math.min((y + 1) << shiftY, picture.height()), row);
                }
            }
        }
    }

    private static void toFloats(Run in, byte[] indexes, int step, float[] out, int n) {
        TO_FLOATS.run(n, k -> toFloatsLoop(in, indexes, step, out, k));
    }

    private static void toFloatsLoop(Run in, byte[] indexes, int step, float[] out, int n) {
        if (n == 0) {
            return;
        }
        ByteVector pick = ByteVector.fromArray(BYTES, indexes, 0);
        byte[] bytes = in.bytes();
        for (int i = 0, at = in.at(); i < n; i += LANES, at += step) {
            IntVector words =
                    pick.selectFrom(ByteVector.fromArray(BYTES, bytes, at)).reinterpretAsInts();
            FLOAT.cast(((FloatVector) words.and(255).convertShape(I2F, FLOATS, 0)))
                    .intoArray(out, i);
        }
    }

    /** Writes {@code n} pixels of {@code stride} bytes, from a row for each byte. A fourth that has none is white. */
    static void pack(float[][] rows, int stride, Run out, int n) {
        if (stride == 1) {
            packOne(rows[0], out, n);
        } else if (rows.length < 4) {
            packThree(rows[0], rows[1], rows[rows.length - 1], stride, out, n);
        } else {
            packFour(rows, out, n);
        }
    }

    private static void packOne(float[] row, Run out, int n) {
        PACK_ONE.run(n, k -> packOneLoop(row, out, k));
    }

    private static void packOneLoop(float[] row, Run out, int n) {
        if (n == 0) {
            return;
        }
        ByteVector drop = ByteVector.fromArray(BYTES, DROPS[0], 0);
        byte[] bytes = out.bytes();
        int at = out.at();
        for (int i = 0; i < n; i += LANES) {
            IntVector a = FloatVector.fromArray(FLOATS, row, i).add(ROUNDER).reinterpretAsInts();
            BYTE.cast(drop.selectFrom(a.max(BLACK).min(WHITE).reinterpretAsBytes()))
                    .intoArray(bytes, at + i);
        }
    }

    private static void packThree(float[] first, float[] second, float[] third, int stride, Run out, int n) {
        PACK_THREE.run(n, k -> packThreeLoop(first, second, third, stride, out, k));
    }

    private static void packThreeLoop(float[] first, float[] second, float[] third, int stride, Run out, int n) {
        if (n == 0) {
            return;
        }
        ByteVector drop = ByteVector.fromArray(BYTES, DROPS[stride - 1], 0);
        byte[] bytes = out.bytes();
        int step = stride * LANES;
        for (int i = 0, at = out.at(); i < n; i += LANES, at += step) {
            IntVector a = FloatVector.fromArray(FLOATS, first, i).add(ROUNDER).reinterpretAsInts();
            IntVector b = FloatVector.fromArray(FLOATS, second, i).add(ROUNDER).reinterpretAsInts();
            IntVector c = FloatVector.fromArray(FLOATS, third, i).add(ROUNDER).reinterpretAsInts();
            IntVector word = a.max(BLACK)
                    .min(WHITE)
                    .or(255 << 24)
                    .or(b.max(BLACK).min(WHITE).lanewise(LSHL, 8))
                    .or(c.max(BLACK).min(WHITE).lanewise(LSHL, 16));
            BYTE.cast(drop.selectFrom(word.reinterpretAsBytes())).intoArray(bytes, at);
        }
    }

    private static void packFour(float[][] rows, Run out, int n) {
        PACK_FOUR.run(n, k -> packFourLoop(rows, out, k));
    }

    private static void packFourLoop(float[][] rows, Run out, int n) {
        if (n == 0) {
            return;
        }
        float[] first = rows[0];
        float[] second = rows[1];
        float[] third = rows[2];
        float[] fourth = rows[3];
        byte[] bytes = out.bytes();
        int at = out.at();
        for (int i = 0; i < n; i += LANES) {
            IntVector a = FloatVector.fromArray(FLOATS, first, i).add(ROUNDER).reinterpretAsInts();
            IntVector b = FloatVector.fromArray(FLOATS, second, i).add(ROUNDER).reinterpretAsInts();
            IntVector c = FloatVector.fromArray(FLOATS, third, i).add(ROUNDER).reinterpretAsInts();
            IntVector d = FloatVector.fromArray(FLOATS, fourth, i).add(ROUNDER).reinterpretAsInts();
            BYTE.cast(a.max(BLACK)
                            .min(WHITE)
                            .and(255)
                            .or(b.max(BLACK).min(WHITE).lanewise(LSHL, 8))
                            .or(c.max(BLACK).min(WHITE).lanewise(LSHL, 16))
                            .or(d.max(BLACK).min(WHITE).lanewise(LSHL, 24))
                            .reinterpretAsBytes())
                    .intoArray(bytes, at + 4 * i);
        }
    }
}
