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

/** An affine warp, sampled bilinearly. */
@Op(
        name = "affine",
        help = "Moves each point (x, y) to (a*x + b*y + c, d*x + e*y + f).",
        example = "affine=1 0.2 0 0 1 0")
public record Affine(
        @Param(help = "The six numbers a b c d e f. The picture's top left corner is (0, 0).")
        List<Double> matrix,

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

    public Affine {
        Declaration.check(Affine.class, matrix, width, height, color);
        matrix = List.copyOf(matrix);
        if (matrix.size() != 6) {
            throw new IllegalArgumentException("affine: matrix must be 6 numbers, not " + matrix.size());
        }
        if (!Projection.of(matrix).isInvertible()) {
            throw new IllegalArgumentException(
                    "affine: matrix flattens the picture to a line; a*e and b*d must differ");
        }
    }

    /** Into a result of the picture's size. */
    public Affine(List<Double> matrix) {
        this(matrix, OptionalInt.empty(), OptionalInt.empty(), Rgba.TRANSPARENT);
    }

    @Override
    public Canvas lower(Canvas in) {
        return Projection.of(matrix).move(in, width.orElse(in.width()), height.orElse(in.height()), color);
    }
}
