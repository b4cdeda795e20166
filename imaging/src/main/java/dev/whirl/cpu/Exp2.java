package dev.whirl.cpu;

/**
 * 2^-e for e from 0 up, to about 1 part in 10,000, and exactly 0 beyond e = 127.
 *
 * <p>The argument is {@link #ORIGIN} - e. A float between 256 and 512 holds its whole part and 15 bits of fraction in its
 * mantissa, so one shift moves the whole part into an exponent; a cubic gives 2 to the power of the fraction.
 */
final class Exp2 {
    static final float ORIGIN = 256 + 127;
    static final int FLOOR_BITS = Float.floatToRawIntBits(256);
    static final int SHIFT = 8;
    static final int EXPONENT = 0x7f800000;
    static final int MANTISSA = 0x007fffff;
    static final int ONE = Float.floatToRawIntBits(1);

    // The minimax cubic for 2^(m - 1), m from 1 to 2.
    static final float C0 = 0.45213434f;
    static final float C1 = 0.47777280f;
    static final float C2 = -0.00800642f;
    static final float C3 = 0.07802452f;

    private Exp2() {}

    static float of(float argument) {
        int bits = Math.max(Float.floatToRawIntBits(argument), FLOOR_BITS) << SHIFT;
        float m = Float.intBitsToFloat((bits & MANTISSA) | ONE);
        return Float.intBitsToFloat(bits & EXPONENT) * (C0 + m * (C1 + m * (C2 + m * C3)));
    }
}
