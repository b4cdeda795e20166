package dev.whirl.op.geometry;

import dev.whirl.Picture;
import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;

/** The smallest resize that fills a box, cropped to it. */
@Op(
        name = "cover",
        help = "Scales to fill a box, keeping the aspect, and crops what sticks out.",
        example = "cover=400:400")
public record Cover(
        @Param(help = "The width of the result.", min = 1, max = Picture.MAX_SIDE, usualMax = 4096)
        int width,

        @Param(help = "The height of the result.", min = 1, max = Picture.MAX_SIDE, usualMax = 4096)
        int height,

        @Param(help = "How pixels are weighed.", byDefault = "bicubic")
        Interpolation filter,

        @Param(help = "The part to keep.", byDefault = "center")
        Anchor anchor)
        implements Operation {

    public Cover {
        Declaration.check(Cover.class, width, height, filter, anchor);
    }

    public Cover(int width, int height) {
        this(width, height, Interpolation.BICUBIC, Anchor.CENTER);
    }

    @Override
    public Canvas lower(Canvas in) {
        long across = Math.max(width, Math.round((double) in.width() * height / in.height()));
        long down = Math.max(height, Math.round((double) in.height() * width / in.width()));
        return Stretch.resize(
                in,
                new Stretch(in.width(), across, anchor.left(across - width, 0), width, filter),
                new Stretch(in.height(), down, anchor.top(down - height, 0), height, filter));
    }
}
