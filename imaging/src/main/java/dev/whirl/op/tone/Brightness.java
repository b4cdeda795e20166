package dev.whirl.op.tone;

import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;
import dev.whirl.op.shared.Colors;

/** An offset on red, green and blue. */
@Op(name = "brightness", help = "Adds to red, green and blue.", example = "brightness=20")
public record Brightness(
        @Param(help = "The levels to add; a negative number darkens.", min = -255, max = 255)
        double levels) implements Operation {

    public Brightness {
        Declaration.check(Brightness.class, levels);
    }

    @Override
    public Canvas lower(Canvas in) {
        return Colors.scale(in, 1, levels);
    }
}
