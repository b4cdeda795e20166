package dev.whirl.cpu;

import static dev.whirl.cpu.Lanes.FLOATS;
import static dev.whirl.cpu.Lanes.LANES;

import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/** The vectors of other types that go with those of {@link Lanes}. */
final class Species {
    static final VectorSpecies<Byte> BYTES = FLOATS.withLanes(byte.class);
    static final VectorSpecies<Short> SHORTS = FLOATS.withLanes(short.class);
    static final VectorSpecies<Long> LONGS = FLOATS.withLanes(long.class);
    static final VectorSpecies<Short> SHORT_PER_INT =
            VectorSpecies.of(short.class, VectorShape.forBitSize(LANES * Short.SIZE));
    static final VectorSpecies<Byte> BYTE_PER_SHORT = bytes(2 * LANES);
    static final VectorSpecies<Byte> BYTE_PER_INT = bytes(Math.max(Long.BYTES, LANES));

    /** Adding this to a float of magnitude below 2^22 rounds it, and leaves the whole number in the low bits. */
    static final float ROUNDER = 3 << 22;

    /** The bits of levels 0 and 255 once they are rounded in that way. */
    static final int BLACK = Float.floatToRawIntBits(ROUNDER);

    static final int WHITE = BLACK + 255;

    private Species() {}

    private static VectorSpecies<Byte> bytes(int count) {
        return VectorSpecies.of(byte.class, VectorShape.forBitSize(count * Byte.SIZE));
    }
}
