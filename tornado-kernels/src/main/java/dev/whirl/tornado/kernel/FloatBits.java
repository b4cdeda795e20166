package dev.whirl.tornado.kernel;

import uk.ac.manchester.tornado.api.math.TornadoMath;

/** Floats to and from their bits by arithmetic, since TornadoVM cannot reinterpret. Subnormals become 0. */
final class FloatBits {
    private FloatBits() {}

    /** NaN becomes an infinity. */
    static float toFloat(int bits) {
        int exponent = (bits >> 23) & 255;
        float value = ((bits & 0x7fffff) | 0x800000) * 0x1p-23f * (Math.min(exponent, 1) * (Sign.of(bits) | 1));
        int left = exponent - 127;
        for (int k = 0; k < 5; k++) {
            int step = Math.min(Math.max(left, -30), 30);
            value *= powerOfTwo(step);
            left -= step;
        }
        return value;
    }

    /** Infinities become the largest float. */
    static int fromFloat(float value) {
        float size = Math.min(Math.max(Math.abs(value), Float.MIN_NORMAL), Float.MAX_VALUE);
        int exponent = 127;
        // The logarithm is a guess, good to within 1. Each round moves at most 30 towards it, and the last step settles
        // it.
        for (int k = 0; k < 5; k++) {
            int step = Math.min(Math.max((int) (TornadoMath.log(size) * 1.442695f), -30), 30);
            size *= powerOfTwo(-step);
            exponent += step;
        }
        int step = Math.min((int) (size * 2) >> 1, 2) - 1 - (int) Pixel.pick(0.5f, size, 1, 0);
        int mantissa = (int) (size * powerOfTwo(23 - step)) & 0x7fffff;
        int sign = (int) Pixel.pick(0, value, -1, 0) & Integer.MIN_VALUE;
        int normal = (int) Pixel.pick(Float.MIN_NORMAL, Math.abs(value), 0, -1);
        return (sign | ((exponent + step) << 23) | mantissa) & normal;
    }

    /**
     * For exponents from -30 to 30. Under OpenCL's fast maths a division is not exact, and constant factors are gathered
     * and underflow, which the maximum prevents.
     */
    private static float powerOfTwo(int exponent) {
        float down = Math.max((float) (1 << (30 + Math.min(exponent, 0))) * 0x1p-30f, 0x1p-30f);
        return (float) (1 << Math.max(exponent, 0)) * down;
    }
}
