package dev.whirl.op.geometry;

import dev.whirl.Rgba;
import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;

/** A turn about the centre. */
@Op(
        name = "rotate",
        help = "Turns the picture clockwise. Right angles are exact; others are sampled bilinearly.",
        example = "rotate=90")
public record Rotate(
        @Param(help = "The angle; a negative one turns anticlockwise.", min = -3600, max = 3600, usualMax = 180)
        double degrees,

        @Param(
                help = "Whether the result grows to hold the whole picture, rather than keep its size.",
                byDefault = "true")
        boolean expand,

        @Param(help = Moves.FILL_HELP, byDefault = "transparent")
        Rgba color)
        implements Operation {

    public Rotate {
        Declaration.check(Rotate.class, degrees, expand, color);
    }

    public Rotate(double degrees) {
        this(degrees, true, Rgba.TRANSPARENT);
    }

    @Override
    public Canvas lower(Canvas in) {
        if (degrees % (expand || in.width() == in.height() ? 90 : 180) == 0) {
            int quarters = Math.floorMod((int) degrees / 90, 4);
            return quarters == 0 ? in : Moves.reorient(in, quarters >= 2, quarters <= 2, quarters != 2);
        }
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        int width = expand
                ? Sides.width(in, Math.ceil(Math.abs(cos) * in.width() + Math.abs(sin) * in.height()))
                : in.width();
        int height = expand
                ? Sides.height(in, Math.ceil(Math.abs(sin) * in.width() + Math.abs(cos) * in.height()))
                : in.height();
        double left = (in.width() - cos * width - sin * height) / 2;
        double top = (in.height() + sin * width - cos * height) / 2;
        return new Projection(cos, sin, left, -sin, cos, top, 0, 0, 1).sample(in, width, height, color);
    }
}
