package dev.whirl.graph;

import dev.whirl.Format;
import dev.whirl.Range;
import dev.whirl.YuvMatrix;
import java.util.Arrays;

/** An affine map from some channels to others, in 8-bit levels. Immutable. */
public final class ColorMatrix {
    private final double[][] rows;

    private ColorMatrix(double[][] rows) {
        this.rows = rows;
    }

    /** One row for each output channel: a weight for each input channel, then a constant. */
    public static ColorMatrix of(double[]... rows) {
        double[][] copy = new double[rows.length][];
        for (int i = 0; i < rows.length; i++) {
            if (rows[i].length != rows[0].length) {
                throw new IllegalArgumentException("the rows of a colour matrix differ in length");
            }
            copy[i] = rows[i].clone();
        }
        return new ColorMatrix(copy);
    }

    /** Every channel times {@code gain}, plus {@code offset}. */
    public static ColorMatrix scale(int channels, double gain, double offset) {
        double[][] rows = new double[channels][channels + 1];
        for (int i = 0; i < channels; i++) {
            rows[i][i] = gain;
            rows[i][channels] = offset;
        }
        return new ColorMatrix(rows);
    }

    /** Copies the listed channels out of {@code inputs} channels. */
    public static ColorMatrix select(int inputs, int... channels) {
        double[][] rows = new double[channels.length][inputs + 1];
        for (int i = 0; i < channels.length; i++) {
            rows[i][channels[i]] = 1;
        }
        return new ColorMatrix(rows);
    }

    /** From the colour channels of one format to those of another. The grey of YUV is its luma. */
    public static ColorMatrix between(Format from, Format to) {
        boolean same = from.layout().isYuv() == to.layout().isYuv()
                && from.layout().isGray() == to.layout().isGray()
                && from.matrix() == to.matrix()
                && from.range() == to.range();
        if (same) {
            return scale(from.layout().colorChannels(), 1, 0);
        }
        return toRgb(from).then(fromRgb(to, from.layout().isYuv() && to.layout().isGray() ? from : to));
    }

    private static ColorMatrix toRgb(Format format) {
        double luma = 1 / lumaSpan(format);
        double[] gray = {luma, -luma * black(format)};
        if (format.layout().isGray()) {
            return of(gray, gray, gray);
        }
        if (!format.layout().isYuv()) {
            return scale(3, 1, 0);
        }
        YuvMatrix k = format.matrix();
        double red = 2 * (1 - k.red()) / chromaSpan(format);
        double blue = 2 * (1 - k.blue()) / chromaSpan(format);
        double[][] chroma = {{0, red}, {-blue * k.blue() / k.green(), -red * k.red() / k.green()}, {blue, 0}};
        return new ColorMatrix(Arrays.stream(chroma)
                .map(c -> new double[] {luma, c[0], c[1], gray[1] - 128 * (c[0] + c[1])})
                .toArray(double[][]::new));
    }

    private static ColorMatrix fromRgb(Format format, Format weighedAs) {
        YuvMatrix k = weighedAs.matrix();
        double span = lumaSpan(format);
        double[] luma = {span * k.red(), span * k.green(), span * k.blue(), black(format)};
        if (format.layout().isGray()) {
            return of(luma);
        }
        if (!format.layout().isYuv()) {
            return scale(3, 1, 0);
        }
        double u = chromaSpan(format) / (2 * (1 - k.blue()));
        double v = chromaSpan(format) / (2 * (1 - k.red()));
        return of(luma, new double[] {-u * k.red(), -u * k.green(), u * (1 - k.blue()), 128}, new double[] {
            v * (1 - k.red()), -v * k.green(), -v * k.blue(), 128
        });
    }

    private static double black(Format format) {
        return format.range() == Range.LIMITED ? 16 : 0;
    }

    private static double lumaSpan(Format format) {
        return format.range() == Range.LIMITED ? 219 / 255.0 : 1;
    }

    private static double chromaSpan(Format format) {
        return format.range() == Range.LIMITED ? 224 / 255.0 : 1;
    }

    public int inputs() {
        return rows[0].length - 1;
    }

    public int outputs() {
        return rows.length;
    }

    public double weight(int output, int input) {
        return rows[output][input];
    }

    public double constant(int output) {
        return rows[output][inputs()];
    }

    public boolean isIdentity() {
        return Arrays.deepEquals(rows, scale(inputs(), 1, 0).rows);
    }

    /** Whether it takes all colours with levels from 0 to 255 to such colours, give or take rounding error. */
    public boolean keepsLevels() {
        double error = 1e-9;
        for (int output = 0; output < outputs(); output++) {
            if (bound(output, -1) < -error || bound(output, 1) > 255 + error) {
                return false;
            }
        }
        return true;
    }

    /** Over inputs from 0 to 255: an output's least value where {@code sign} is -1, and its greatest where it is 1. */
    public double bound(int output, int sign) {
        double bound = constant(output);
        for (int input = 0; input < inputs(); input++) {
            bound += weight(output, input) * sign > 0 ? 255 * weight(output, input) : 0;
        }
        return bound;
    }

    /** This map, and then {@code next}. */
    public ColorMatrix then(ColorMatrix next) {
        if (next.inputs() != outputs()) {
            throw new IllegalArgumentException(outputs() + " channels cannot feed " + next.inputs());
        }
        double[][] product = new double[next.outputs()][inputs() + 1];
        for (int i = 0; i < product.length; i++) {
            product[i][inputs()] = next.constant(i);
            for (int k = 0; k < outputs(); k++) {
                for (int j = 0; j <= inputs(); j++) {
                    product[i][j] += next.rows[i][k] * rows[k][j];
                }
            }
        }
        return new ColorMatrix(product);
    }

    /**
     * This map with one more output, alpha: the input channel after this map's own if {@code fromInput}, otherwise 255.
     */
    public ColorMatrix withAlpha(boolean fromInput) {
        int inputs = inputs() + (fromInput ? 1 : 0);
        double[][] wider = new double[outputs() + 1][inputs + 1];
        for (int i = 0; i < outputs(); i++) {
            System.arraycopy(rows[i], 0, wider[i], 0, inputs());
            wider[i][inputs] = constant(i);
        }
        wider[outputs()][inputs()] = fromInput ? 1 : 255;
        return new ColorMatrix(wider);
    }

    /** The map of one colour. */
    public double[] apply(double... color) {
        double[] mapped = new double[outputs()];
        for (int i = 0; i < mapped.length; i++) {
            mapped[i] = constant(i);
            for (int j = 0; j < inputs(); j++) {
                mapped[i] += rows[i][j] * color[j];
            }
        }
        return mapped;
    }
}
