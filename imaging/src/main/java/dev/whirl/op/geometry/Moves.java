package dev.whirl.op.geometry;

import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.Rgba;
import dev.whirl.graph.Input;
import dev.whirl.graph.Move;
import dev.whirl.op.Canvas;
import java.util.OptionalInt;

/** Moves of whole pixels, which keep every sample as it is. */
final class Moves {
    static final String FILL_HELP = "The colour where there is no picture. Without alpha, transparent is black.";

    private Moves() {}

    /** A rectangle inside a larger one, centred on each axis that has no position. */
    static Rect placed(
            String step, int width, int height, OptionalInt x, OptionalInt y, int outerWidth, int outerHeight) {
        Rect inner = new Rect(
                x.orElse(Math.max(0, outerWidth - width) / 2),
                y.orElse(Math.max(0, outerHeight - height) / 2),
                width,
                height);
        if (!isInside(inner, outerWidth, outerHeight)) {
            throw new IllegalArgumentException(step + ": " + width + "x" + height + " at (" + inner.x() + ", "
                    + inner.y() + ") does not lie inside " + outerWidth + "x" + outerHeight
                    + "; change the size or position, or resize first");
        }
        return inner;
    }

    /** What a rectangle shows of a canvas, with {@code fill} where it reaches outside. */
    static Canvas window(Canvas in, Rect window, Rgba fill) {
        Rect aligned = window.alignedTo(in.layout());
        boolean viewable =
                aligned.x() == window.x() && aligned.y() == window.y() && isInside(window, in.width(), in.height());
        if (viewable && in.isPacked() && in.packed() instanceof Input(Picture picture)) {
            return Canvas.of(picture.view(window));
        }
        return in.withStraight(new Move(
                in.straight(),
                window.width(),
                window.height(),
                false,
                window.x(),
                window.y(),
                1,
                1,
                in.levels(fill, false)));
    }

    private static boolean isInside(Rect part, int width, int height) {
        return part.equals(part.intersection(new Rect(0, 0, width, height)));
    }

    /** Mirrored on either axis and then, if asked, with rows and columns swapped. */
    static Canvas reorient(Canvas in, boolean mirrorX, boolean mirrorY, boolean transpose) {
        return in.withStraight(new Move(
                in.straight(),
                transpose ? in.height() : in.width(),
                transpose ? in.width() : in.height(),
                transpose,
                mirrorX ? in.width() - 1 : 0,
                mirrorY ? in.height() - 1 : 0,
                mirrorX ? -1 : 1,
                mirrorY ? -1 : 1,
                in.levels(Rgba.TRANSPARENT, false)));
    }
}
