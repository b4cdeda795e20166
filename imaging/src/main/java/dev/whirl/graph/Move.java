package dev.whirl.graph;

import dev.whirl.Rect;
import java.util.List;

/**
 * Whole pixels moved: crops, pads, flips and quarter turns.
 *
 * <p>Pixel (x, y) comes from (left + stepX·x, top + stepY·y) of the source or, when {@code transposed}, from (left +
 * stepX·y, top + stepY·x). Where that is outside the source, it is {@code fill}.
 *
 * @param stepX 1 or -1
 * @param stepY 1 or -1
 * @param fill a value for each channel
 */
public record Move(
        Planes source,
        int width,
        int height,
        boolean transposed,
        int left,
        int top,
        int stepX,
        int stepY,
        List<Float> fill)
        implements Pass {

    public Move {
        fill = List.copyOf(fill);
        if (Math.abs(stepX) != 1 || Math.abs(stepY) != 1 || fill.size() != source.channels()) {
            throw new IllegalArgumentException("a move takes steps of 1 or -1, and a fill for each channel");
        }
    }

    /** The rectangle that a part comes from, which may reach outside the source. */
    public Rect origin(Rect part) {
        Rect turned = transposed ? new Rect(part.y(), part.x(), part.height(), part.width()) : part;
        return new Rect(
                stepX > 0 ? left + turned.x() : left - turned.right() + 1,
                stepY > 0 ? top + turned.y() : top - turned.bottom() + 1,
                turned.width(),
                turned.height());
    }

    @Override
    public Rect needs(int input, Rect part) {
        return origin(part).clampedTo(source.bounds());
    }
}
