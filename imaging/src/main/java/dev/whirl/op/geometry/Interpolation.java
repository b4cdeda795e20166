package dev.whirl.op.geometry;

/** How a resize weighs source pixels. All but {@link #NEAREST} widen when shrinking, and so do not alias. */
public enum Interpolation {
    /** The pixel under each centre. */
    NEAREST,
    BILINEAR,
    /** The Catmull-Rom spline. */
    BICUBIC,
    /** Three lobes. */
    LANCZOS,
    /** The mean of the area that each pixel covers. */
    AREA;

    /** How far from a centre, in source pixels, weights are not zero; {@code scale} source pixels make one output. */
    double reach(double scale) {
        return switch (this) {
            case NEAREST, AREA -> (scale + 1) / 2;
            case BILINEAR -> Math.max(scale, 1);
            case BICUBIC -> 2 * Math.max(scale, 1);
            case LANCZOS -> 3 * Math.max(scale, 1);
        };
    }

    /** The weight of a source pixel within reach, before normalising. */
    double weight(double distance, double scale) {
        double x = distance / Math.max(scale, 1);
        return switch (this) {
            case NEAREST, AREA -> Math.min(Math.min(scale, 1), reach(scale) - distance);
            case BILINEAR -> 1 - x;
            case BICUBIC -> x < 1 ? (1.5 * x - 2.5) * x * x + 1 : ((-0.5 * x + 2.5) * x - 4) * x + 2;
            case LANCZOS -> sinc(x) * sinc(x / 3);
        };
    }

    boolean overshoots() {
        return this == BICUBIC || this == LANCZOS;
    }

    private static double sinc(double x) {
        if (x == Math.rint(x)) {
            return x == 0 ? 1 : 0;
        }
        return Math.sin(Math.PI * x) / (Math.PI * x);
    }
}
