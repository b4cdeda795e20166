package dev.whirl.op.geometry;

import dev.whirl.Picture;
import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;

/** The largest resize that stays inside a box. */
@Op(name = "fit", help = "Scales to fit inside a box, keeping the aspect.", example = "fit=800:600")
public record Fit(
        @Param(help = "The width of the box.", min = 1, max = Picture.MAX_SIDE, usualMax = 4096)
        int width,

        @Param(help = "The height of the box.", min = 1, max = Picture.MAX_SIDE, usualMax = 4096)
        int height,

        @Param(help = "How pixels are weighed.", byDefault = "bicubic")
        Interpolation filter,

        @Param(help = "Whether a picture smaller than the box grows.", byDefault = "true")
        boolean enlarge)
        implements Operation {

    public Fit {
        Declaration.check(Fit.class, width, height, filter, enlarge);
    }

    public Fit(int width, int height) {
        this(width, height, Interpolation.BICUBIC, true);
    }

    @Override
    public Canvas lower(Canvas in) {
        if (!enlarge && in.width() <= width && in.height() <= height) {
            return in;
        }
        double heightAtWidth = (double) in.height() * width / in.width();
        double widthAtHeight = (double) in.width() * height / in.height();
        return heightAtWidth <= height
                ? Stretch.resize(in, width, Math.min(height, Sides.height(in, heightAtWidth)), filter)
                : Stretch.resize(in, Math.min(width, Sides.width(in, widthAtHeight)), height, filter);
    }
}
