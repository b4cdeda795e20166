package dev.whirl.op.composite;

import dev.whirl.Rgba;
import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;

/** The picture over a solid colour, without alpha. */
@Op(name = "flatten", help = "Removes transparency by laying the picture over a colour.", example = "flatten=black")
public record Flatten(
        @Param(help = "The background, which must be opaque.", byDefault = "white")
        Rgba color) implements Operation {
    public Flatten {
        Declaration.check(Flatten.class, color);
        if (color.alpha() != 255) {
            throw new IllegalArgumentException("flatten: color must be opaque, not '" + color + "'");
        }
    }

    @Override
    public Canvas lower(Canvas in) {
        return in.flatten(color);
    }
}
