package dev.whirl.op.geometry;

import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.Rgba;
import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;
import java.util.OptionalInt;

/** A rectangle of the picture, which must lie inside it. */
@Op(name = "crop", help = "Cuts out a rectangle, by default from the middle.", example = "crop=200:100:10:20")
public record Crop(
        @Param(help = "The rectangle's width.", min = 1, max = Picture.MAX_SIDE, usualMax = 4096)
        int width,

        @Param(help = "The rectangle's height.", min = 1, max = Picture.MAX_SIDE, usualMax = 4096)
        int height,

        @Param(help = "Its left edge.", byDefault = "auto", min = 0, max = Picture.MAX_SIDE, usualMax = 4096)
        OptionalInt x,

        @Param(help = "Its top edge.", byDefault = "auto", min = 0, max = Picture.MAX_SIDE, usualMax = 4096)
        OptionalInt y)
        implements Operation {

    public Crop {
        Declaration.check(Crop.class, width, height, x, y);
    }

    public Crop(Rect part) {
        this(part.width(), part.height(), OptionalInt.of(part.x()), OptionalInt.of(part.y()));
    }

    @Override
    public Canvas lower(Canvas in) {
        Rect part = Moves.placed("crop", width, height, x, y, in.width(), in.height());
        return Moves.window(in, part, Rgba.TRANSPARENT);
    }
}
