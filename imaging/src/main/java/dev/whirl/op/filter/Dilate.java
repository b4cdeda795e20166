package dev.whirl.op.filter;

import dev.whirl.graph.Rank;
import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;

/** The greatest value in a square, channel by channel, with colour weighted by alpha. */
@Op(
        name = "dilate",
        help = "Grows bright areas: takes the greatest value of a square around each pixel.",
        example = "dilate=2")
public record Dilate(
        @Param(
                help = "The square's side is 2*radius+1.",
                byDefault = "1",
                min = 1,
                max = Extremes.MAX_RADIUS,
                usualMax = 20)
        int radius)
        implements Operation {

    public Dilate {
        Declaration.check(Dilate.class, radius);
    }

    @Override
    public Canvas lower(Canvas in) {
        return Extremes.lower(in, Rank.Kind.MAX, radius);
    }
}
