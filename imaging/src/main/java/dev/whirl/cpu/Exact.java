package dev.whirl.cpu;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.ShortVector;

/**
 * The exact classes of the vectors. A cast to one costs nothing, and tells C2 what it would otherwise take from a profile
 * that all vectors share; where that misleads it, it boxes the vector. {@code intoArray} needs this most.
 *
 * <p>For the same reason, loops call {@code convertShape} rather than {@code convert}.
 */
final class Exact {
    static final Class<? extends FloatVector> FLOAT =
            FloatVector.zero(Lanes.FLOATS).getClass();
    static final Class<? extends LongVector> LONG =
            LongVector.zero(Species.LONGS).getClass();
    static final Class<? extends IntVector> INT = IntVector.zero(Lanes.INTS).getClass();
    static final Class<? extends ShortVector> SHORT =
            ShortVector.zero(Species.SHORTS).getClass();
    static final Class<? extends ShortVector> SHORT_OF_INT =
            ShortVector.zero(Species.SHORT_PER_INT).getClass();
    static final Class<? extends ByteVector> BYTE =
            ByteVector.zero(Species.BYTES).getClass();
    static final Class<? extends ByteVector> BYTE_OF_SHORT =
            ByteVector.zero(Species.BYTE_PER_SHORT).getClass();
    static final Class<? extends ByteVector> BYTE_OF_INT =
            ByteVector.zero(Species.BYTE_PER_INT).getClass();

    private Exact() {}
}
