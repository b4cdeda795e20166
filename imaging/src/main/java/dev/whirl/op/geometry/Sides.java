package dev.whirl.op.geometry;

import dev.whirl.op.Canvas;

/** The sides that operations work out for themselves. In subsampled YUV they are even, as video encoders need. */
final class Sides {
    private Sides() {}

    static int width(Canvas of, double exact) {
        return nearest(exact, of.width(), of.layout().shiftX(1));
    }

    static int height(Canvas of, double exact) {
        return nearest(exact, of.height(), of.layout().shiftY(1));
    }

    private static int nearest(double exact, int before, int shift) {
        return exact == before
                ? before
                : Math.clamp(Math.round(exact / (1 << shift)) << shift, 1 << shift, Integer.MAX_VALUE);
    }
}
