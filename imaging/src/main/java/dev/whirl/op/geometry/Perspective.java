package dev.whirl.op.geometry;

import dev.whirl.Picture;
import dev.whirl.Rgba;
import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;
import java.util.List;
import java.util.OptionalInt;

/** A projective warp, sampled bilinearly. */
@Op(
        name = "perspective",
        help = "Straightens a four-sided region into the whole result, or moves each point by a 3x3 matrix.",
        example = "perspective=20 10 300 30 310 220 5 200")
public record Perspective(
        @Param(
                help =
                        "Eight numbers: x and y of the points that become the top left, top right, bottom right and bottom left corners. Or nine: a matrix from picture to result, row by row.")
        List<Double> map,

        @Param(
                help = "The width of the result; by default the picture's.",
                byDefault = "auto",
                min = 1,
                max = Picture.MAX_SIDE,
                usualMax = 4096)
        OptionalInt width,

        @Param(
                help = "The height of the result; by default the picture's.",
                byDefault = "auto",
                min = 1,
                max = Picture.MAX_SIDE,
                usualMax = 4096)
        OptionalInt height,

        @Param(help = Moves.FILL_HELP, byDefault = "transparent")
        Rgba color)
        implements Operation {

    public Perspective {
        Declaration.check(Perspective.class, map, width, height, color);
        map = List.copyOf(map);
        if (map.size() == 8) {
            Projection square = toCorners(map, 1, 1);
            if (!(square.isInvertible() && square.w(1, 0) > 0 && square.w(0, 1) > 0 && square.w(1, 1) > 0)) {
                throw new IllegalArgumentException(
                        "perspective: the corners must go round a convex shape: top left, top right, bottom right, bottom left");
            }
        } else if (map.size() != 9) {
            throw new IllegalArgumentException(
                    "perspective: map must be 8 numbers (corners) or 9 (a matrix), not " + map.size());
        } else if (!Projection.of(map).isInvertible()) {
            throw new IllegalArgumentException(
                    "perspective: the matrix flattens the picture to a line; its determinant must not be 0");
        }
    }

    /** Into a result of the picture's size. */
    public Perspective(List<Double> map) {
        this(map, OptionalInt.empty(), OptionalInt.empty(), Rgba.TRANSPARENT);
    }

    @Override
    public Canvas lower(Canvas in) {
        int across = width.orElse(in.width());
        int down = height.orElse(in.height());
        return map.size() == 8
                ? toCorners(map, across, down).sample(in, across, down, color)
                : Projection.of(map).move(in, across, down, color);
    }

    /** The map from a rectangle's corners to four points. */
    private static Projection toCorners(List<Double> points, int width, int height) {
        double[] x = {points.get(0), points.get(2), points.get(4), points.get(6)};
        double[] y = {points.get(1), points.get(3), points.get(5), points.get(7)};
        double skewX = x[0] - x[1] + x[2] - x[3];
        double skewY = y[0] - y[1] + y[2] - y[3];
        double area = (x[1] - x[2]) * (y[3] - y[2]) - (x[3] - x[2]) * (y[1] - y[2]);
        double g = (skewX * (y[3] - y[2]) - skewY * (x[3] - x[2])) / area;
        double h = (skewY * (x[1] - x[2]) - skewX * (y[1] - y[2])) / area;
        return new Projection(
                (x[1] * (1 + g) - x[0]) / width,
                (x[3] * (1 + h) - x[0]) / height,
                x[0],
                (y[1] * (1 + g) - y[0]) / width,
                (y[3] * (1 + h) - y[0]) / height,
                y[0],
                g / width,
                h / height,
                1);
    }
}
