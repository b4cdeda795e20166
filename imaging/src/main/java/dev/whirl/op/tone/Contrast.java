package dev.whirl.op.tone;

import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;
import dev.whirl.op.shared.Colors;

/** A gain on red, green and blue, about level 127.5. */
@Op(name = "contrast", help = "Scales each colour's distance from middle grey.", example = "contrast=1.2")
public record Contrast(
        @Param(help = "1 changes nothing, and 0 leaves flat grey.", min = 0, max = 100, usualMax = 3)
        double factor) implements Operation {

    public Contrast {
        Declaration.check(Contrast.class, factor);
    }

    @Override
    public Canvas lower(Canvas in) {
        return Colors.scale(in, factor, 127.5 * (1 - factor));
    }
}
