package dev.whirl.graph;

import dev.whirl.Rect;

/** A weighted pass along rows or columns, with its own weights for each output: resizes, sums and wide blurs. */
public record Resample(Planes source, Axis axis, Taps taps) implements Pass {
    @Override
    public int width() {
        return axis == Axis.X ? taps.outputs() : source.width();
    }

    @Override
    public int height() {
        return axis == Axis.Y ? taps.outputs() : source.height();
    }

    @Override
    public Rect needs(int input, Rect part) {
        return axis == Axis.X
                ? Rect.between(
                        taps.lowest(part.x(), part.right()),
                        part.y(),
                        taps.limit(part.x(), part.right()),
                        part.bottom())
                : Rect.between(
                        part.x(),
                        taps.lowest(part.y(), part.bottom()),
                        part.right(),
                        taps.limit(part.y(), part.bottom()));
    }
}
