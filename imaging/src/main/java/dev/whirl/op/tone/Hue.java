package dev.whirl.op.tone;

import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;

/** A turn of the Cb-Cr plane. */
@Op(name = "hue", help = "Turns colours round the colour wheel, keeping luma.", example = "hue=30")
public record Hue(
        @Param(
                help = "The angle; a positive one turns red towards yellow and green.",
                min = -360,
                max = 360,
                usualMax = 180)
        double degrees)
        implements Operation {

    public Hue {
        Declaration.check(Hue.class, degrees);
    }

    @Override
    public Canvas lower(Canvas in) {
        return Chroma.lower(in, 1, degrees);
    }
}
