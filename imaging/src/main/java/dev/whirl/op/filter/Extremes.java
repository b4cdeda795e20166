package dev.whirl.op.filter;

import dev.whirl.Format;
import dev.whirl.graph.ColorMatrix;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Point;
import dev.whirl.graph.Rank;
import dev.whirl.op.Canvas;
import dev.whirl.op.shared.Colors;

/** The least or greatest value in a square. YUV goes through RGB, since the least chroma is not darker but greener. */
final class Extremes {
    static final int MAX_RADIUS = 1000;

    /** Up to this radius, one square pass is faster than a column pass and a row pass. */
    private static final int ONE_PASS = 2;

    private Extremes() {}

    static Canvas lower(Canvas in, Rank.Kind kind, int radius) {
        Format space = in.layout().isYuv() ? Colors.RGB : in.format();
        Planes light = Point.of(in.premultiplied(), Colors.step(in, ColorMatrix.between(in.format(), space)));
        Planes extremes = radius <= ONE_PASS
                ? new Rank(light, kind, radius, radius)
                : new Rank(
                        new Rank(light, kind, 0, Math.min(radius, in.height())), kind, Math.min(radius, in.width()), 0);
        Canvas out = in.withPremultiplied(extremes);
        return in.layout().isYuv() ? out.mapColor(ColorMatrix.between(space, in.format())) : out;
    }
}
