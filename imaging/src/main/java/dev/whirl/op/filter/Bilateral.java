package dev.whirl.op.filter;

import dev.whirl.graph.BilateralPass;
import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;
import java.util.OptionalInt;

/** The exact bilateral filter, over a square window, on the picture's own colour channels. Alpha is kept. */
@Op(name = "bilateral", help = "Smooths noise and keeps edges.", example = "bilateral=3:25")
public record Bilateral(
        @Param(help = "How far it smooths, in pixels.", min = 0, aboveMin = true, max = 512, usualMax = 10)
        double sigmaS,

        @Param(
                help = "How different two colours may be and still mix, in 8-bit levels.",
                min = 0,
                aboveMin = true,
                max = 1000,
                usualMax = 100)
        double sigmaR,

        @Param(
                help =
                        "The side of the square window; an even one grows by 1. By default 2*ceil(2*sigmaS)+1, at most 255.",
                byDefault = "auto",
                min = 1,
                max = Bilateral.MAX_WINDOW,
                usualMax = 31)
        OptionalInt window)
        implements Operation {

    static final int MAX_WINDOW = 255;

    public Bilateral {
        Declaration.check(Bilateral.class, sigmaS, sigmaR, window);
    }

    /** With the default window. */
    public Bilateral(double sigmaS, double sigmaR) {
        this(sigmaS, sigmaR, OptionalInt.empty());
    }

    public Bilateral(double sigmaS, double sigmaR, int window) {
        this(sigmaS, sigmaR, OptionalInt.of(window));
    }

    /** How far the window reaches on a canvas; taps beyond its longer side would all be skipped. */
    int radius(Canvas on) {
        int side = window.orElse(Math.min(MAX_WINDOW, 2 * (int) Math.ceil(2 * sigmaS) + 1));
        return Math.min(side / 2, Math.max(on.width(), on.height()) - 1);
    }

    @Override
    public Canvas lower(Canvas in) {
        return in.withStraight(new BilateralPass(in.straight(), null, radius(in), sigmaS, sigmaR));
    }
}
