package dev.whirl.cpu;

/** A {@link Line} of single taps laid out for {@link FixedPoint#pick}: one shuffle of bytes for each block of outputs. */
final class Picks {
    private static final int LANES = Integer.BYTES * Lanes.LANES;

    final int[] sources;
    final int[] targets;
    final byte[] lanes;

    /** All ones in the lanes that are always white. */
    final byte[] whites = new byte[LANES];

    Picks(Line line, int stride, int white) {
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
}
