package dev.whirl.op.tone;

import dev.whirl.Format;
import dev.whirl.graph.ColorMatrix;
import dev.whirl.graph.Step;
import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;
import dev.whirl.op.shared.Colors;

/** A power curve on red, green and blue. */
@Op(name = "gamma", help = "Raises red, green and blue, from 0 to 1, to the power 1/gamma.", example = "gamma=2.2")
public record Gamma(
        @Param(
                help = "Above 1 brightens the middle tones, and below 1 darkens them.",
                min = 0.1,
                max = 10,
                usualMax = 4)
        double gamma)
        implements Operation {

    /** The curve is so steep at 0 that a conversion's rounding error would lift black by whole levels. */
    private static final double BLACK_GUARD = 1e-4;

    public Gamma {
        Declaration.check(Gamma.class, gamma);
    }

    @Override
    public Canvas lower(Canvas in) {
        Format space = Colors.light(in);
        int colors = in.layout().colorChannels();
        double guard = ColorMatrix.between(in.format(), space).isIdentity() ? 0 : -BLACK_GUARD;
        return Colors.through(
                in, space, Colors.step(in, ColorMatrix.scale(colors, 1, guard)), new Step.Power(colors, (float)
                        (1 / gamma)));
    }
}
