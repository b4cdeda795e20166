package dev.whirl.graph;

/**
 * A weight for each pixel: gain·shape + offset, clamped to 0..1 and, if {@code eased}, passed through smoothstep.
 *
 * @param x a number whose meaning depends on the shape, as {@code y}'s does
 */
public record Field(Shape shape, float x, float y, float gain, float offset, boolean eased) {
    /** A function of a pixel's column i and row j. */
    public enum Shape {
        /** i·x + j·y. */
        RAMP,
        /** The distance from (x, y). */
        DISTANCE,
        /** atan2(i - x, j - y), and 0 at (x, y) itself. */
        ANGLE,
        /** {@link #noise}. */
        NOISE
    }

    /** The same weight everywhere. */
    public static Field constant(float weight) {
        return new Field(Shape.RAMP, 0, 0, 0, weight, false);
    }

    /** White noise from 0 up to 1, the same on every engine. It is compiled into kernels, so no product overflows. */
    public static float noise(int i, int j) {
        int h = (i & 0xffff) * 25_173 + (j & 0xffff) * 6_151;
        h = ((h ^ (h >> 13)) & 0xfffff) * 2_029 + (j & 0xfff);
        h = ((h ^ (h >> 11)) & 0xfffff) * 1_973 + (i & 0xfff);
        h = ((h ^ (h >> 12)) & 0xfffff) * 1_861;
        return ((h ^ (h >> 15)) & 0xffff) * (1f / 0x10000);
    }
}
