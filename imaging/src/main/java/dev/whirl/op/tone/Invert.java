package dev.whirl.op.tone;

import dev.whirl.op.Canvas;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.shared.Colors;

/** The negative. Alpha is kept. */
@Op(name = "invert", help = "Makes a negative.", example = "invert")
public record Invert() implements Operation {
    @Override
    public Canvas lower(Canvas in) {
        return Colors.scale(in, -1, 255);
    }
}
