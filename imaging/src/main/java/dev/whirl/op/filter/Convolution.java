package dev.whirl.op.filter;

import dev.whirl.graph.ColorMatrix;
import dev.whirl.graph.Convolve;
import dev.whirl.graph.Planes;
import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;
import dev.whirl.op.shared.Colors;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * A filter with the caller's weights. Edges repeat, and colour is weighted by alpha. Alpha is filtered too where the weights
 * add up to the divisor and there is no bias; otherwise, as in edge and emboss filters, it is kept.
 */
@Op(name = "convolve", help = "Filters with your own weights.", example = "convolve=0 -1 0 -1 5 -1 0 -1 0")
public record Convolution(
        @Param(help = "The weights, row by row from the top left neighbour. Each side is odd, and at most 63.")
        List<Double> kernel,

        @Param(
                help = "The weights in a row; by default the kernel is square.",
                byDefault = "auto",
                min = 1,
                max = Convolution.MAX_SIDE,
                usualMax = 9)
        OptionalInt width,

        @Param(
                help = "What the sum is divided by; by default the sum of the weights, or 1 if that is 0.",
                byDefault = "auto",
                usualMax = 256)
        OptionalDouble divisor,

        @Param(help = "Levels added to the result.", byDefault = "0", min = -255, max = 255)
        double bias)
        implements Operation {

    static final int MAX_SIDE = 63;

    /** Sums of typed decimals that differ by less than this are equal. */
    private static final double ROUNDING = 1e-9;

    public Convolution {
        Declaration.check(Convolution.class, kernel, width, divisor, bias);
        kernel = List.copyOf(kernel);
        int columns = columns(kernel, width);
        if (kernel.size() % 2 == 0
                || kernel.size() % columns != 0
                || (width.isEmpty() && columns * columns != kernel.size())) {
            throw new IllegalArgumentException(
                    "convolve: " + kernel.size()
                            + " weights do not fill an odd number of rows of an odd width; give 9, 25, 49 and so on, or set width");
        }
        if (Math.max(columns, kernel.size() / columns) > MAX_SIDE) {
            throw new IllegalArgumentException("convolve: each side of the kernel must be at most " + MAX_SIDE);
        }
        if (Math.abs(divisor.orElse(1)) < ROUNDING) {
            throw new IllegalArgumentException(
                    "convolve: divisor must not be 0; leave it out to divide by the sum of the weights");
        }
    }

    /** With a square kernel, divided by its sum. */
    public Convolution(List<Double> kernel) {
        this(kernel, OptionalInt.empty(), OptionalDouble.empty(), 0);
    }

    private static int columns(List<Double> kernel, OptionalInt width) {
        return width.orElse((int) Math.sqrt((double) kernel.size()));
    }

    @Override
    public Canvas lower(Canvas in) {
        int columns = columns(kernel, width);
        double sum = kernel.stream().mapToDouble(weight -> weight).sum();
        double by = divisor.orElse(Math.abs(sum) < ROUNDING ? 1 : sum);
        List<Float> weights =
                kernel.stream().map(weight -> (float) (weight / by)).toList();
        Planes source = in.premultiplied();
        Planes filtered = new Convolve(source, columns / 2, kernel.size() / columns / 2, weights);
        if (bias == 0 && Math.abs(sum / by - 1) < ROUNDING) {
            Canvas out = in.withPremultiplied(filtered);
            return weights.stream().anyMatch(weight -> weight < 0) ? out.clamped() : out;
        }
        int colors = in.layout().colorChannels();
        if (in.layout().hasAlpha()) {
            filtered = Colors.withAlphaOf(filtered, colors, source);
        }
        // The weights act on the distance from black, which in YUV and limited range is not 0.
        double[] black = ColorMatrix.between(Colors.GRAY, in.format()).apply(0);
        double[] biased = ColorMatrix.between(Colors.GRAY, in.format()).apply(bias);
        double[][] rows = new double[colors][colors + 1];
        for (int c = 0; c < colors; c++) {
            rows[c][c] = 1;
            rows[c][colors] = biased[c] - black[c] * sum / by;
        }
        return in.withPremultiplied(filtered).mapColor(ColorMatrix.of(rows));
    }
}
