package dev.whirl.op.geometry;

import dev.whirl.Picture;
import dev.whirl.Rgba;
import dev.whirl.graph.Warp;
import dev.whirl.op.Canvas;
import java.util.List;

/** A projective map of the plane: (x, y) goes to ((a·x + b·y + c) / w, (d·x + e·y + f) / w), where w = g·x + h·y + i. */
record Projection(double a, double b, double c, double d, double e, double f, double g, double h, double i) {
    /** Bilinear sampling alone is good up to this many source pixels for each pixel of the result. */
    private static final double MILD_SHRINK = 1.25;

    /** A map that scales areas by less than this has collapsed to a line, but for rounding. */
    private static final double COLLAPSED = 1e-12;

    /** From nine numbers, row by row, or the first six of an affine map. */
    static Projection of(List<Double> m) {
        return m.size() == 6
                ? new Projection(m.get(0), m.get(1), m.get(2), m.get(3), m.get(4), m.get(5), 0, 0, 1)
                : new Projection(
                        m.get(0), m.get(1), m.get(2), m.get(3), m.get(4), m.get(5), m.get(6), m.get(7), m.get(8));
    }

    double w(double x, double y) {
        return g * x + h * y + i;
    }

    private double u(double x, double y) {
        return (a * x + b * y + c) / w(x, y);
    }

    private double v(double x, double y) {
        return (d * x + e * y + f) / w(x, y);
    }

    private double determinant() {
        return a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g);
    }

    boolean isInvertible() {
        double size = Math.abs(g) + Math.abs(h) + Math.abs(i);
        return Math.abs(determinant()) > COLLAPSED * size * size * size;
    }

    /** The inverse, whose w is positive on the side of the horizon where (x, y) lands. */
    Projection inverseAround(double x, double y) {
        double k = (w(x, y) < 0 ? -1 : 1) / determinant();
        return new Projection(
                k * (e * i - f * h),
                k * (c * h - b * i),
                k * (b * f - c * e),
                k * (f * g - d * i),
                k * (a * i - c * g),
                k * (c * d - a * f),
                k * (d * h - e * g),
                k * (b * g - a * h),
                k * (a * e - b * d));
    }

    /** Moves a canvas by this map. */
    Canvas move(Canvas in, int width, int height, Rgba fill) {
        return inverseAround(in.width() / 2.0, in.height() / 2.0).sample(in, width, height, fill);
    }

    /** Reads a canvas where this map takes each pixel of the result. */
    Canvas sample(Canvas in, int width, int height, Rgba fill) {
        Picture.checkSize(width, height, in.format());
        Canvas source = shrunk(in, width / 2.0, height / 2.0);
        double x = (double) source.width() / in.width();
        double y = (double) source.height() / in.height();
        List<Double> matrix = List.of(a * x, b * x, c * x, d * y, e * y, f * y, g, h, i);
        return in.withPremultiplied(new Warp(source.premultiplied(), width, height, matrix, in.levels(fill, true)));
    }

    /** The source, shrunk as much as the map shrinks it at (x, y) or, if that shows none of it, at its own centre. */
    private Canvas shrunk(Canvas in, double x, double y) {
        double u = u(x, y);
        double v = v(x, y);
        double w = w(x, y);
        if (!(w > 0 && u >= 0 && u <= in.width() && v >= 0 && v <= in.height())) {
            u = in.width() / 2.0;
            v = in.height() / 2.0;
            w = 1 / inverseAround(x, y).w(u, v);
        }
        return Stretch.resize(
                in,
                shrunk(in.width(), Math.abs(Math.hypot(a - g * u, b - h * u) / w)),
                shrunk(in.height(), Math.abs(Math.hypot(d - g * v, e - h * v) / w)),
                Interpolation.BILINEAR);
    }

    private static int shrunk(int side, double factor) {
        return factor > MILD_SHRINK ? Math.clamp(Math.round(side / factor), 1, side) : side;
    }
}
