package dev.whirl.op.tone;

import dev.whirl.graph.ColorMatrix;
import dev.whirl.op.Canvas;
import dev.whirl.op.shared.Colors;

/** Maps of the chroma plane, which keep luma. */
final class Chroma {
    private Chroma() {}

    /** Scales chroma and turns it about grey. */
    static Canvas lower(Canvas in, double gain, double degrees) {
        if (in.layout().isGray()) {
            return in;
        }
        double cos = gain * Math.cos(Math.toRadians(degrees));
        double sin = gain * Math.sin(Math.toRadians(degrees));
        double[] luma = {1, 0, 0, 0};
        double[] blue = {0, cos, -sin, 128 * (1 - cos + sin)};
        double[] red = {0, sin, cos, 128 * (1 - sin - cos)};
        return Colors.map(in, Colors.lumaAndChroma(in), ColorMatrix.of(luma, blue, red));
    }
}
