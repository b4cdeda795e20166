package dev.whirl.op.tone;

import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;
import dev.whirl.op.shared.Colors;

/** A colour look-up table, interpolated trilinearly. Alpha is kept. */
@Op(
        name = "lut",
        help = "Maps colours through a 3-D or 1-D table in a .cube file. A grey picture becomes RGB.",
        example = "lut=film.cube")
public record Lut(@Param(help = "The .cube file.") CubeFile file) implements Operation {
    public Lut {
        Declaration.check(Lut.class, file);
    }

    @Override
    public Canvas lower(Canvas in) {
        Canvas colored = Colors.colored(in);
        return Colors.through(colored, Colors.RGB, file.steps(colored));
    }
}
