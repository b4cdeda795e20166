package dev.whirl.op.composite;

import dev.whirl.Rgba;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Point;
import dev.whirl.graph.Step;
import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;
import dev.whirl.op.shared.Colors;

/** Alpha multiplied by another picture. */
@Op(
        name = "mask",
        help = "Takes transparency from another picture. The result has alpha, so YUV becomes RGBA.",
        example = "mask=shape.png")
public record Mask(
        @Param(help = "The mask: a picture of the same size.")
        Layer file,

        @Param(
                help = "What shows the picture: the mask's white and opaque parts, or its opaque parts of any colour.",
                byDefault = "luma")
        Source by)
        implements Operation {

    /** What counts in a mask. */
    public enum Source {
        /** Its luma times its alpha. */
        LUMA,
        ALPHA
    }

    public Mask {
        Declaration.check(Mask.class, file, by);
        if (by == Source.ALPHA && !file.picture().layout().hasAlpha()) {
            throw new IllegalArgumentException("mask: " + file + " has no alpha; use by=luma");
        }
    }

    @Override
    public Canvas lower(Canvas in) {
        Canvas mask = file.matching(in, "mask: file");
        Planes opacity = by == Source.ALPHA
                ? Colors.alpha(mask.straight())
                : Colors.gray(mask).flatten(Rgba.BLACK).straight();
        Canvas out = in.convert(Colors.withAlpha(in.format()));
        return out.withStraight(
                Point.of(out.straight(), Point.of(opacity, new Step.Clamp(0, 255)), new Step.ScaleAlpha()));
    }
}
