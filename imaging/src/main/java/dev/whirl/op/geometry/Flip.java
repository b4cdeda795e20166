package dev.whirl.op.geometry;

import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;

/** A mirror image. */
@Op(name = "flip", help = "Mirrors the picture.", example = "flip=vertical")
public record Flip(
        @Param(help = "Horizontal swaps left and right; vertical swaps top and bottom.", byDefault = "horizontal")
        Direction direction)
        implements Operation {

    /** Which sides change places. */
    public enum Direction {
        HORIZONTAL,
        VERTICAL,
        BOTH
    }

    public Flip {
        Declaration.check(Flip.class, direction);
    }

    @Override
    public Canvas lower(Canvas in) {
        return Moves.reorient(in, direction != Direction.VERTICAL, direction != Direction.HORIZONTAL, false);
    }
}
