package dev.whirl.op.filter;

import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;

/** The Gaussian blur. Edges repeat, and colour is weighted by alpha. */
@Op(name = "blur", help = "Blurs with a Gaussian. A wide blur costs no more than a narrow one.", example = "blur=2")
public record Blur(
        @Param(
                help = "The standard deviation, in pixels.",
                min = 0,
                aboveMin = true,
                max = Gaussian.MAX_SIGMA,
                usualMax = 50)
        double sigma)
        implements Operation {

    public Blur {
        Declaration.check(Blur.class, sigma);
    }

    @Override
    public Canvas lower(Canvas in) {
        return in.withPremultiplied(Gaussian.blur(in.premultiplied(), sigma));
    }
}
