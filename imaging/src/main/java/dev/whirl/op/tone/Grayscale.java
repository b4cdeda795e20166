package dev.whirl.op.tone;

import dev.whirl.graph.ColorMatrix;
import dev.whirl.graph.Point;
import dev.whirl.graph.Step;
import dev.whirl.op.Canvas;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.shared.Colors;

/** Luma alone: BT.601's of RGB, and a YUV picture's own. */
@Op(
        name = "grayscale",
        help = "Keeps only luma. RGB becomes a grey picture; YUV stays YUV, without colour.",
        example = "grayscale")
public record Grayscale() implements Operation {
    @Override
    public Canvas lower(Canvas in) {
        if (in.layout().isYuv()) {
            double[] neutral = {0, 0, 0, 128};
            return in.withStraight(Point.of(
                    in.straight(), new Step.Linear(ColorMatrix.of(new double[] {1, 0, 0, 0}, neutral, neutral))));
        }
        return in.layout().isGray() ? in : Colors.gray(in);
    }
}
