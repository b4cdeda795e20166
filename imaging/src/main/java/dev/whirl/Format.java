package dev.whirl;

import java.util.Locale;

/**
 * What a picture's samples mean.
 *
 * <p>RGB is always full range, and only YUV has a matrix, so other layouts get {@code BT601} (which weighs their luma)
 * whatever is passed. Two formats that store the same samples are therefore equal.
 */
public record Format(Layout layout, Depth depth, YuvMatrix matrix, Range range) {
    public Format {
        if (!layout.isYuv()) {
            matrix = YuvMatrix.BT601;
            range = layout == Layout.GRAY ? range : Range.FULL;
        }
    }

    /** An 8-bit format; YUV is BT.709, limited range. */
    public static Format of(Layout layout) {
        return of(layout, Depth.U8);
    }

    /** A format at any depth; YUV is BT.709, limited range. */
    public static Format of(Layout layout, Depth depth) {
        return new Format(layout, depth, YuvMatrix.BT709, layout.isYuv() ? Range.LIMITED : Range.FULL);
    }

    /** This depth in another layout. From one YUV layout to another, the matrix and range stay. */
    public Format with(Layout other) {
        return other == layout || (other.isYuv() && layout.isYuv())
                ? new Format(other, depth, matrix, range)
                : of(other, depth);
    }

    public Format with(Depth other) {
        return new Format(layout, other, matrix, range);
    }

    /** The bytes of samples in one row of a plane. */
    public long rowBytes(int plane, int width) {
        return (long) layout.planeWidth(plane, width) * layout.samplesPerPixel(plane) * depth.bytes();
    }

    /** The bytes of an unpadded picture. */
    public long bytes(int width, int height) {
        long bytes = 0;
        for (int plane = 0; plane < layout.planes(); plane++) {
            bytes += rowBytes(plane, width) * layout.planeHeight(plane, height);
        }
        return bytes;
    }

    @Override
    public String toString() {
        String tags = layout.isYuv() ? " " + matrix + " " + range : range == Range.LIMITED ? " " + range : "";
        return (layout + " " + depth + tags).toLowerCase(Locale.ROOT);
    }
}
