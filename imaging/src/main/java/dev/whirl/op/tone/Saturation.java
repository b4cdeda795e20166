package dev.whirl.op.tone;

import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;

/** A gain on chroma. */
@Op(
        name = "saturation",
        help = "Scales each colour's distance from the grey of the same luma.",
        example = "saturation=1.3")
public record Saturation(
        @Param(help = "1 changes nothing, and 0 leaves grey.", min = 0, max = 100, usualMax = 3)
        double factor) implements Operation {

    public Saturation {
        Declaration.check(Saturation.class, factor);
    }

    @Override
    public Canvas lower(Canvas in) {
        return Chroma.lower(in, factor, 0);
    }
}
