package dev.whirl.op.filter;

import dev.whirl.graph.Rank;
import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;

/** The median of a square, channel by channel. Edges repeat, and colour is weighted by alpha. */
@Op(
        name = "median",
        help = "Removes specks: takes the middle value of a square around each pixel.",
        example = "median=1")
public record Median(
        @Param(help = "The square's side is 2*radius+1.", byDefault = "1", min = 1, max = 15, usualMax = 5)
        int radius) implements Operation {

    public Median {
        Declaration.check(Median.class, radius);
    }

    @Override
    public Canvas lower(Canvas in) {
        return in.withPremultiplied(new Rank(in.premultiplied(), Rank.Kind.MEDIAN, radius, radius));
    }
}
