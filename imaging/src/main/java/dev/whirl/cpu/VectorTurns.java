package dev.whirl.cpu;

import static dev.whirl.cpu.Exact.BYTE;
import static dev.whirl.cpu.Loops.side;
import static dev.whirl.cpu.Species.BYTES;

import jdk.incubator.vector.ByteVector;

/** Turns rows into columns with the Vector API, a square of pixels at a time. It needs the widest vectors. */
final class VectorTurns {
    private static final int LANES = BYTES.length();

    /** By the bytes in a pixel, less one: the indexes that interleave the first halves of two rows, and the second. */
    private static final byte[][][] ZIPS = {zips(1), zips(2), zips(3), zips(4)};

    private VectorTurns() {}

    private static byte[][] zips(int size) {
        byte[][] zips = new byte[2][LANES];
        for (int i = 0; i < side(size) * size; i++) {
            int pixel = i / size;
            zips[0][i] = (byte) (pixel % 2 * LANES + pixel / 2 * size + i % size);
            zips[1][i] = (byte) (zips[0][i] + side(size) / 2 * size);
        }
        return zips;
    }

    /** See {@link Loops#transpose}. A square is transposed by a round for each doubling in its side. */
    static void transpose(Run in, int inPitch, int size, Run out, int outPitch, int n, byte[][] spare) {
        int side = side(size);
        for (int x = 0; x < n; x += side) {
            round(in.bytes(), in.at() + x * size, inPitch, size, spare[0], 0, LANES);
            int last = 0;
            for (int done = 4; done < side; done *= 2, last ^= 1) {
                round(spare[last], 0, LANES, size, spare[last ^ 1], 0, LANES);
            }
            round(spare[last], 0, LANES, size, out.bytes(), out.at() + x * outPitch, outPitch);
        }
    }

    /** Row i and the one half a side below it are interleaved, as rows 2i and 2i + 1. */
    private static void round(byte[] from, int at, int fromPitch, int size, byte[] to, int toAt, int toPitch) {
        ByteVector first = ByteVector.fromArray(BYTES, ZIPS[size - 1][0], 0);
        ByteVector second = ByteVector.fromArray(BYTES, ZIPS[size - 1][1], 0);
        int half = side(size) / 2;
        int below = half * fromPitch;
        for (int k = 0; k < half; k++, at += fromPitch, toAt += 2 * toPitch) {
            ByteVector a = ByteVector.fromArray(BYTES, from, at);
            ByteVector b = ByteVector.fromArray(BYTES, from, at + below);
            BYTE.cast(first.selectFrom(a, b)).intoArray(to, toAt);
            BYTE.cast(second.selectFrom(a, b)).intoArray(to, toAt + toPitch);
        }
    }
}
