package dev.whirl.op.filter;

import dev.whirl.graph.Axis;
import dev.whirl.graph.Box;
import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;

/** The mean of a square. Edges repeat, and colour is weighted by alpha. */
@Op(name = "box", help = "Averages a square around each pixel, at one cost for any radius.", example = "box=4")
public record BoxBlur(
        @Param(help = "The square's side is 2*radius+1.", min = 1, max = 1000, usualMax = 50)
        int radius) implements Operation {

    public BoxBlur {
        Declaration.check(BoxBlur.class, radius);
    }

    @Override
    public Canvas lower(Canvas in) {
        return in.withPremultiplied(new Box(new Box(in.premultiplied(), Axis.Y, radius), Axis.X, radius));
    }
}
