package dev.whirl.op.geometry;

import dev.whirl.Picture;
import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;
import java.util.OptionalInt;

/** A change of size. Taps outside the picture are skipped, and colour is weighted by alpha. */
@Op(name = "resize", help = "Scales to a size. Give one side alone to keep the aspect.", example = "resize=width=1280")
public record Resize(
        @Param(help = "The new width.", byDefault = "auto", min = 1, max = Picture.MAX_SIDE, usualMax = 4096)
        OptionalInt width,

        @Param(help = "The new height.", byDefault = "auto", min = 1, max = Picture.MAX_SIDE, usualMax = 4096)
        OptionalInt height,

        @Param(help = "How pixels are weighed.", byDefault = "bicubic")
        Interpolation filter)
        implements Operation {

    public Resize {
        Declaration.check(Resize.class, width, height, filter);
        if (width.isEmpty() && height.isEmpty()) {
            throw new IllegalArgumentException("resize needs a width, a height or both, for example resize=width=1280");
        }
    }

    public Resize(int width, int height) {
        this(width, height, Interpolation.BICUBIC);
    }

    public Resize(int width, int height, Interpolation filter) {
        this(OptionalInt.of(width), OptionalInt.of(height), filter);
    }

    /** To a width, keeping the aspect. */
    public static Resize toWidth(int width) {
        return new Resize(OptionalInt.of(width), OptionalInt.empty(), Interpolation.BICUBIC);
    }

    /** To a height, keeping the aspect. */
    public static Resize toHeight(int height) {
        return new Resize(OptionalInt.empty(), OptionalInt.of(height), Interpolation.BICUBIC);
    }

    @Override
    public Canvas lower(Canvas in) {
        return Stretch.resize(
                in,
                width.orElseGet(() -> Sides.width(in, (double) in.width() * height.getAsInt() / in.height())),
                height.orElseGet(() -> Sides.height(in, (double) in.height() * width.getAsInt() / in.width())),
                filter);
    }
}
