package dev.whirl.op.filter;

import dev.whirl.graph.ColorMatrix;
import dev.whirl.graph.Convolve;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Point;
import dev.whirl.graph.Step;
import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;
import dev.whirl.op.shared.Colors;
import dev.whirl.op.shared.Weights;

/** The length of the luma's gradient. Edges repeat; alpha is kept, and weighs the luma. */
@Op(name = "sobel", help = "Shows edges, bright on black: the length of the Sobel gradient of luma.", example = "sobel")
public record Sobel(
        @Param(
                help = "A factor on the result. At 0.25, a step comes out as bright as it is high.",
                byDefault = "1",
                min = 0,
                aboveMin = true,
                max = 100,
                usualMax = 4)
        double scale)
        implements Operation {

    public Sobel {
        Declaration.check(Sobel.class, scale);
    }

    @Override
    public Canvas lower(Canvas in) {
        Canvas gray = Colors.gray(in);
        Planes source = gray.premultiplied();
        Planes luma = Colors.channel(source, ColorMatrix.scale(1, scale, 0));
        Planes edges = Point.of(
                new Convolve(luma, 1, 1, Weights.floats(-1, 0, 1, -2, 0, 2, -1, 0, 1)),
                new Convolve(luma, 1, 1, Weights.floats(-1, -2, -1, 0, 0, 0, 1, 2, 1)),
                new Step.Hypot());
        Planes result = in.layout().hasAlpha() ? Colors.withAlphaOf(edges, 1, source) : edges;
        return Colors.grayResult(gray.withPremultiplied(result).clamped(), in);
    }
}
