package dev.whirl.op.filter;

import dev.whirl.graph.ColorMatrix;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Point;
import dev.whirl.graph.Step;
import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;

/** The unsharp mask. Alpha is kept, and weighs the colours in the blur. */
@Op(
        name = "sharpen",
        help = "Sharpens by unsharp mask: adds the difference from a Gaussian blur.",
        example = "sharpen=1:0.8")
public record Sharpen(
        @Param(
                help = "The blur's standard deviation, in pixels.",
                byDefault = "1",
                min = 0,
                aboveMin = true,
                max = Gaussian.MAX_SIGMA,
                usualMax = 10)
        double sigma,

        @Param(help = "How much of the difference to add.", byDefault = "1", min = 0, max = 20, usualMax = 4)
        double amount)
        implements Operation {

    public Sharpen {
        Declaration.check(Sharpen.class, sigma, amount);
    }

    @Override
    public Canvas lower(Canvas in) {
        Planes sharp = in.straight();
        Planes blurred = in.layout().hasAlpha()
                ? Point.of(Gaussian.blur(in.premultiplied(), sigma), new Step.Unpremultiply())
                : Gaussian.blur(sharp, sigma);
        int channels = sharp.channels();
        double[][] rows = new double[channels][2 * channels + 1];
        for (int c = 0; c < channels; c++) {
            double gain = c < in.layout().colorChannels() ? amount : 0;
            rows[c][c] = 1 + gain;
            rows[c][channels + c] = -gain;
        }
        return in.withStraight(Point.of(sharp, blurred, new Step.Linear(ColorMatrix.of(rows))))
                .clamped();
    }
}
