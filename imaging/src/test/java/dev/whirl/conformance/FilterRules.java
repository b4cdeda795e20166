package dev.whirl.conformance;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Rgba;
import dev.whirl.op.filter.Bilateral;
import dev.whirl.op.filter.BilateralGrid;
import dev.whirl.op.filter.Blur;
import dev.whirl.op.filter.BoxBlur;
import dev.whirl.op.filter.Convolution;
import dev.whirl.op.filter.Dilate;
import dev.whirl.op.filter.Erode;
import dev.whirl.op.filter.JointBilateral;
import dev.whirl.op.filter.Median;
import dev.whirl.op.filter.Sharpen;
import dev.whirl.op.filter.Sobel;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.DoubleBinaryOperator;

/** The references of the filter family. */
final class FilterRules {
    static final List<Rule<?>> ALL = List.of(
            Rule.ofText(
                    Bilateral.class,
                    (op, in) -> bilateral(in, in, op.sigmaS(), op.sigmaR(), op.window()),
                    "bilateral=1.5:60",
                    "bilateral=3:25:14"),
            Rule.of(
                    JointBilateral.class,
                    (op, in) -> bilateral(
                            in,
                            CompositeRules.flatten(Pixels.of(op.guide().picture()), Rgba.WHITE),
                            op.sigmaS(),
                            op.sigmaR(),
                            op.window()),
                    (w, h) -> new JointBilateral(CompositeRules.layer(w, h, Format.of(Layout.RGBA)), 1, 50),
                    (w, h) -> new JointBilateral(CompositeRules.layer(w, h, Format.of(Layout.GRAY, Depth.U16)), 2, 20)),
            Rule.ofText(BilateralGrid.class, FilterRules::grid, "bilateralgrid=3:25", "bilateralgrid=12.3:40"),
            Rule.ofText(Blur.class, (op, in) -> blur(in, op.sigma()), "blur=0.1", "blur=1.4", "blur=3.3", "blur=9"),
            Rule.ofText(BoxBlur.class, FilterRules::box, "box=1", "box=21"),
            Rule.ofText(Sharpen.class, FilterRules::sharpen, "sharpen", "sharpen=7:0.6"),
            Rule.ofText(
                    Convolution.class,
                    FilterRules::convolve,
                    "convolve=0 -1 0 -1 9 -2 0 -1 1",
                    "convolve=-1 0 2 1 -2:width=5:bias=128",
                    "convolve=1 2 3:1:8"),
            Rule.ofText(Sobel.class, FilterRules::sobel, "sobel=0.4"),
            Rule.ofText(Median.class, FilterRules::median, "median", "median=2", "median=3"),
            Rule.ofText(Erode.class, (op, in) -> extreme(in, op.radius(), Math::min), "erode", "erode=6"),
            Rule.ofText(Dilate.class, (op, in) -> extreme(in, op.radius(), Math::max), "dilate=2"));

    private FilterRules() {}

    private static Pixels bilateral(Pixels in, Pixels guide, double sigmaS, double sigmaR, OptionalInt window) {
        int radius = window.isPresent() ? window.getAsInt() / 2 : (int) Math.min(127, Math.ceil(2 * sigmaS));
        int colors = guide.colors();
        return in.paint((x, y) -> {
                    double[] sum = new double[in.channels()];
                    double[] centre = guide.at(x, y);
                    double total = 0;
                    for (int j = Math.max(0, y - radius); j <= Math.min(in.height - 1, y + radius); j++) {
                        for (int i = Math.max(0, x - radius); i <= Math.min(in.width - 1, x + radius); i++) {
                            double[] tap = guide.at(i, j);
                            double difference = 0;
                            for (int c = 0; c < colors; c++) {
                                difference += (tap[c] - centre[c]) * (tap[c] - centre[c]);
                            }
                            double distance = (i - x) * (i - x) + (j - y) * (j - y);
                            double weight =
                                    Math.exp(-distance / (2 * sigmaS * sigmaS) - difference / (2 * sigmaR * sigmaR));
                            total += Pixels.add(sum, in.at(i, j), weight * in.alpha(i, j));
                        }
                    }
                    return in.alpha(x, y) > 0 ? Pixels.divided(sum, total) : in.at(x, y);
                })
                .withAlphaOf(in);
    }

    /** Each pixel adds itself to its nearest node and, by 1 2 1, to that node's neighbours; then it reads the grid trilinearly. */
    private static Pixels grid(BilateralGrid op, Pixels in) {
        boolean rgb = in.colors() == 3 && !in.format.layout().isYuv();
        double binWidth = op.sigmaR() / Math.sqrt(rgb ? 2.25 : 0.75);
        int cell = (int) Math.round(op.sigmaS());
        int[] last = {(in.width - 1) / cell, (in.height - 1) / cell, (int) Math.ceil(255 / binWidth)};
        double[][][][] nodes = new double[last[0] + 3][last[1] + 3][last[2] + 3][in.colors() + 1];
        Pixels places = in.paint((x, y) -> {
            double key = rgb ? Spaces.luma(in.format, in.at(x, y)) : in.at(x, y)[0];
            double[] place = {(x + 0.5) / cell - 0.5, (y + 0.5) / cell - 0.5, key / binWidth};
            return Pixels.vector(3, axis -> 1 + Math.clamp(place[axis], 0, last[axis]));
        });
        for (int i = 0; i < in.width * in.height; i++) {
            int x = i % in.width;
            int y = i / in.width;
            double[] value = Pixels.vector(in.colors() + 1, c -> c < in.colors() ? in.at(x, y)[c] : 1);
            double[] place = places.at(x, y);
            for (int k = 0; k < 27; k++) {
                int[] d = {k % 3 - 1, k / 3 % 3 - 1, k / 9 - 1};
                double[] node = nodes[(int) Math.round(place[0]) + d[0]][(int) Math.round(place[1]) + d[1]][
                        (int) Math.round(place[2]) + d[2]];
                Pixels.add(node, value, in.alpha(x, y) / (1 << (Math.abs(d[0]) + Math.abs(d[1]) + Math.abs(d[2]))));
            }
        }
        return in.paint((x, y) -> {
                    double[] place = places.at(x, y);
                    double[] sum = new double[in.colors() + 1];
                    for (int k = 0; k < 8; k++) {
                        int[] n = {(int) place[0] + k % 2, (int) place[1] + k / 2 % 2, (int) place[2] + k / 4};
                        double weight = (1 - Math.abs(n[0] - place[0]))
                                * (1 - Math.abs(n[1] - place[1]))
                                * (1 - Math.abs(n[2] - place[2]));
                        Pixels.add(sum, nodes[n[0]][n[1]][n[2]], weight);
                    }
                    return in.alpha(x, y) > 0 ? Pixels.divided(sum, sum[in.colors()]) : in.at(x, y);
                })
                .withAlphaOf(in);
    }

    private static Pixels blur(Pixels in, double sigma) {
        int radius = (int) Math.ceil(5 * sigma);
        double[] bell = Pixels.vector(radius + 1, d -> Math.exp(-d * d / (2 * sigma * sigma)));
        return in.premultiplied()
                .separably(rows ->
                        rows.paint((x, y) -> rows.mean(y, x - radius, x + radius, i -> bell[Math.abs(i - x)])))
                .unpremultiplied();
    }

    private static Pixels box(BoxBlur op, Pixels in) {
        return in.premultiplied()
                .separably(rows -> rows.paint((x, y) -> rows.mean(y, x - op.radius(), x + op.radius(), _ -> 1)))
                .unpremultiplied();
    }

    private static Pixels sharpen(Sharpen op, Pixels in) {
        Pixels soft = blur(in, op.sigma());
        return in.paint((x, y) -> Pixels.vector(
                        in.channels(), c -> in.at(x, y)[c] + op.amount() * (in.at(x, y)[c] - soft.at(x, y)[c])))
                .withAlphaOf(in);
    }

    /** The picture as RGB if it is YUV, and in full range. */
    private static Pixels light(Pixels in) {
        return in.convert(Format.of(in.format.layout().isYuv() ? Layout.RGB : in.format.layout()));
    }

    private static Pixels convolve(Convolution op, Pixels in) {
        List<Double> kernel = op.kernel();
        int columns = op.width().orElse((int) Math.round(Math.sqrt((double) kernel.size())));
        double total = kernel.stream().reduce(0.0, Double::sum);
        double divisor = op.divisor().orElse(total == 0 ? 1 : total);
        Pixels source = light(in).premultiplied();
        Pixels filtered = source.paint((x, y) -> {
            double[] sum = new double[in.channels()];
            for (int k = 0; k < kernel.size(); k++) {
                Pixels.add(
                        sum,
                        source.at(x + k % columns - columns / 2, y + k / columns - kernel.size() / columns / 2),
                        kernel.get(k) / divisor);
            }
            return sum;
        });
        return (total == divisor && op.bias() == 0 ? filtered : filtered.withAlphaOf(in))
                .unpremultiplied()
                .mapRgb(rgb -> Pixels.vector(3, c -> rgb[c] + op.bias()))
                .map(
                        in.format,
                        pixel -> Spaces.encode(
                                in.format, Spaces.rgb(source.format, pixel), Spaces.alpha(source.format, pixel)));
    }

    private static Pixels sobel(Sobel op, Pixels in) {
        Pixels luma = ToneRules.luma(in).premultiplied();
        Pixels edges = luma.paint((x, y) -> {
            double across = 0;
            double down = 0;
            for (int k = -1; k <= 1; k++) {
                across += (2 - Math.abs(k)) * (luma.at(x + 1, y + k)[0] - luma.at(x - 1, y + k)[0]);
                down += (2 - Math.abs(k)) * (luma.at(x + k, y + 1)[0] - luma.at(x + k, y - 1)[0]);
            }
            return new double[] {op.scale() * Math.hypot(across, down)};
        });
        return ToneRules.grayLike(in, edges.withAlphaOf(in).unpremultiplied());
    }

    private static Pixels median(Median op, Pixels in) {
        Pixels source = in.premultiplied();
        int side = 2 * op.radius() + 1;
        return in.paint((x, y) -> Pixels.vector(in.channels(), c -> {
                    double[] window = Pixels.vector(
                            side * side, k -> source.at(x + k % side - op.radius(), y + k / side - op.radius())[c]);
                    Arrays.sort(window);
                    return window[window.length / 2];
                }))
                .unpremultiplied();
    }

    private static Pixels extreme(Pixels in, int radius, DoubleBinaryOperator pick) {
        return light(in)
                .premultiplied()
                .separably(rows -> rows.paint((x, y) -> Pixels.vector(in.channels(), c -> {
                    double best = rows.at(x, y)[c];
                    for (int i = x - radius; i <= x + radius; i++) {
                        best = pick.applyAsDouble(best, rows.at(i, y)[c]);
                    }
                    return best;
                })))
                .unpremultiplied()
                .convert(in.format);
    }
}
