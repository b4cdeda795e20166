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

/** The picture on a larger ground, which it must lie inside. */
@Op(
        name = "pad",
        help = "Places the picture on a larger ground, by default in the middle.",
        example = "pad=1920:1920:color=white")
public record Pad(
        @Param(help = "The width of the result.", min = 1, max = Picture.MAX_SIDE, usualMax = 4096)
        int width,

        @Param(help = "The height of the result.", min = 1, max = Picture.MAX_SIDE, usualMax = 4096)
        int height,

        @Param(help = "The picture's left edge.", byDefault = "auto", min = 0, max = Picture.MAX_SIDE, usualMax = 4096)
        OptionalInt x,

        @Param(help = "The picture's top edge.", byDefault = "auto", min = 0, max = Picture.MAX_SIDE, usualMax = 4096)
        OptionalInt y,

        @Param(help = Moves.FILL_HELP, byDefault = "transparent")
        Rgba color)
        implements Operation {

    public Pad {
        Declaration.check(Pad.class, width, height, x, y, color);
    }

    /** With the picture in the middle. */
    public Pad(int width, int height, Rgba color) {
        this(width, height, OptionalInt.empty(), OptionalInt.empty(), color);
    }

    @Override
    public Canvas lower(Canvas in) {
        Rect picture = Moves.placed("pad", in.width(), in.height(), x, y, width, height);
        return Moves.window(in, new Rect(-picture.x(), -picture.y(), width, height), color);
    }
}
