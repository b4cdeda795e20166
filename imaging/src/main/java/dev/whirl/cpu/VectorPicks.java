package dev.whirl.cpu;

import static dev.whirl.cpu.Exact.BYTE;
import static dev.whirl.cpu.Species.BYTES;

import jdk.incubator.vector.ByteVector;

/** A {@link Line} of single taps laid out for rows of bytes: one shuffle of bytes for each block of outputs. */
final class VectorPicks {
    private static final Primer PRIMER = new Primer(256);
    private static final int LANES = Integer.BYTES * Lanes.LANES;

    private final int[] sources;
    private final int[] targets;
    private final byte[] lanes;

    /** All ones in the lanes that are always white. */
    private final byte[] whites = new byte[LANES];

    VectorPicks(Line line, int stride, int white) {
        int[][] runs = line.runs(stride, LANES, LANES);
        sources = runs[0];
        targets = runs[1];
        lanes = new byte[sources.length * LANES];
        for (int block = 0; block < sources.length; block++) {
            for (int i = targets[block]; i < targets[block + 1]; i++) {
                lanes[block * LANES + i - targets[block]] = (byte) (line.source(i, stride) - sources[block]);
            }
        }
        for (int lane = white; lane >= 0 && lane < LANES; lane += stride) {
            whites[lane] = -1;
        }
    }

    /** How far the last block writes past the row. */
    int excess() {
        return targets[sources.length - 1] + LANES - targets[sources.length];
    }

    /** Copies the bytes of the result from a row that starts at {@code from}. */
    void pick(byte[] row, int from, byte[] out, int at) {
        PRIMER.run(sources.length, blocks -> pick(row, from, blocks, out, at));
    }

    private void pick(byte[] row, int from, int blocks, byte[] out, int at) {
        if (blocks == 0) {
            return;
        }
        ByteVector white = ByteVector.fromArray(BYTES, whites, 0);
        for (int block = 0; block < blocks; block++) {
            BYTE.cast(ByteVector.fromArray(BYTES, lanes, block * LANES)
                            .selectFrom(ByteVector.fromArray(BYTES, row, from + sources[block]))
                            .or(white))
                    .intoArray(out, at + targets[block]);
        }
    }
}
