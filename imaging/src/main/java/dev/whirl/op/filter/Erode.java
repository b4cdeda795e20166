package dev.whirl.op.filter;

import dev.whirl.graph.Rank;
import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;

/** The least value in a square, channel by channel, with colour weighted by alpha. */
@Op(
        name = "erode",
        help = "Shrinks bright areas: takes the least value of a square around each pixel.",
        example = "erode=2")
public record Erode(
        @Param(
                help = "The square's side is 2*radius+1.",
                byDefault = "1",
                min = 1,
                max = Extremes.MAX_RADIUS,
                usualMax = 20)
        int radius)
        implements Operation {

    public Erode {
        Declaration.check(Erode.class, radius);
    }

    @Override
    public Canvas lower(Canvas in) {
        return Extremes.lower(in, Rank.Kind.MIN, radius);
    }
}
