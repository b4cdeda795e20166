package dev.whirl;

/** How one sample is stored. Depths from 9 to 16 bits lie in the low bits of a native-order 16-bit word. */
public enum Depth {
    U8(8),
    U9(9),
    U10(10),
    U12(12),
    U14(14),
    U16(16),
    /** Floats, with black at 0 and white at 1. Values outside that range are kept. */
    F32(32);

    private final int bits;

    Depth(int bits) {
        this.bits = bits;
    }

    public int bits() {
        return bits;
    }

    public int bytes() {
        return (bits + 7) / 8;
    }

    /** The stored value of full-range white. */
    public int white() {
        return this == F32 ? 1 : (1 << bits) - 1;
    }
}
