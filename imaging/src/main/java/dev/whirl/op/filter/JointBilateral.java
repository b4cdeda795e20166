package dev.whirl.op.filter;

import dev.whirl.Rgba;
import dev.whirl.graph.BilateralPass;
import dev.whirl.graph.Planes;
import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;
import dev.whirl.op.composite.Layer;
import java.util.OptionalInt;

/** The {@link Bilateral} filter with colour differences measured in another picture. */
@Op(
        name = "jointbilateral",
        help = "Smooths, and keeps the edges of a guide picture.",
        example = "jointbilateral=flash.png:3:25")
public record JointBilateral(
        @Param(help = "A picture of the same size. Any transparency in it is flattened on white.")
        Layer guide,

        @Param(help = "How far it smooths, in pixels.", min = 0, aboveMin = true, max = 512, usualMax = 10)
        double sigmaS,

        @Param(
                help = "How different two colours of the guide may be and still mix, in 8-bit levels.",
                min = 0,
                aboveMin = true,
                max = 1000,
                usualMax = 100)
        double sigmaR,

        @Param(
                help = "The side of the square window, as in bilateral.",
                byDefault = "auto",
                min = 1,
                max = Bilateral.MAX_WINDOW,
                usualMax = 31)
        OptionalInt window)
        implements Operation {

    public JointBilateral {
        Declaration.check(JointBilateral.class, guide, sigmaS, sigmaR, window);
    }

    /** With the default window. */
    public JointBilateral(Layer guide, double sigmaS, double sigmaR) {
        this(guide, sigmaS, sigmaR, OptionalInt.empty());
    }

    @Override
    public Canvas lower(Canvas in) {
        Planes edges =
                guide.matching(in, "jointbilateral: guide").flatten(Rgba.WHITE).straight();
        int radius = new Bilateral(sigmaS, sigmaR, window).radius(in);
        return in.withStraight(new BilateralPass(in.straight(), edges, radius, sigmaS, sigmaR));
    }
}
