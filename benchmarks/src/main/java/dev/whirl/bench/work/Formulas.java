package dev.whirl.bench.work;

import dev.whirl.MandelbrotView;
import java.util.Arrays;

/** The longer formulas that rows are checked against. */
final class Formulas {
    private Formulas() {}

    static Naive sharpen(Naive in) {
        Naive blurred = in.blur(1);
        return in.paint((x, y, c) -> 2 * in.at(x, y, c) - blurred.at(x, y, c));
    }

    /** The grid's splat, blur and slice, as one weight between two pixels. */
    static Naive bilateralGrid(Naive in, int cell, double sigmaR) {
        Naive luma = in.luma();
        return in.paint((x, y, c) -> {
            double key = luma.at(x, y, 0) * 1.5 / sigmaR;
            double sum = 0;
            double total = 0;
            for (int j = Math.max(0, y - 3 * cell); j < Math.min(in.height(), y + 3 * cell); j++) {
                for (int i = Math.max(0, x - 3 * cell); i < Math.min(in.width(), x + 3 * cell); i++) {
                    double weight = reach(node(x, cell, in.width()), node(i, cell, in.width()))
                            * reach(node(y, cell, in.height()), node(j, cell, in.height()))
                            * reach(key, luma.at(i, j, 0) * 1.5 / sigmaR);
                    sum += weight * in.at(i, j, c);
                    total += weight;
                }
            }
            return sum / total;
        });
    }

    private static double node(int pixel, int cell, int length) {
        return Math.clamp((pixel + 0.5) / cell - 0.5, 0, Math.floorDiv(length - 1, cell));
    }

    /** The weights 1, 2, 1 around the node nearest to one place, interpolated at another. */
    private static double reach(double at, double from) {
        return Math.max(0, 2 - Math.abs(at - Math.floor(from + 0.5)));
    }

    static Naive sobel(Naive in) {
        Naive luma = in.luma();
        return in.paint((x, y, c) -> Math.hypot(
                luma.sum(x, y, c, 1, (dx, dy) -> dx * (2 - Math.abs(dy))),
                luma.sum(x, y, c, 1, (dx, dy) -> dy * (2 - Math.abs(dx)))));
    }

    static Naive rotate(Naive in, double degrees) {
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        double midX = in.width() / 2.0;
        double midY = in.height() / 2.0;
        return in.warp(
                (x, y) -> midX + cos * (x - midX) + sin * (y - midY),
                (x, y) -> midY - sin * (x - midX) + cos * (y - midY));
    }

    static Naive contrast(Naive in) {
        return in.each(v -> 127.5 + 1.2 * (v - 127.5));
    }

    static Naive gamma(Naive in) {
        return in.each(v -> 255 * Math.pow(v / 255, 1 / 2.2));
    }

    /** Scales and turns BT.601 chroma. */
    static Naive chroma(Naive in, double factor, double degrees) {
        double cos = factor * Math.cos(Math.toRadians(degrees));
        double sin = factor * Math.sin(Math.toRadians(degrees));
        return in.paint((x, y, c) -> {
            double cb = blueness(in, x, y);
            double cr = redness(in, x, y);
            return rgb(c, 0.299, 0.114, in.luma().at(x, y, 0), cos * cb - sin * cr, sin * cb + cos * cr);
        });
    }

    private static double blueness(Naive in, int x, int y) {
        return (in.at(x, y, 2) - in.luma().at(x, y, 0)) / 1.772;
    }

    private static double redness(Naive in, int x, int y) {
        return (in.at(x, y, 0) - in.luma().at(x, y, 0)) / 1.402;
    }

    private static double rgb(int channel, double kr, double kb, double luma, double cb, double cr) {
        double red = luma + 2 * (1 - kr) * cr;
        double blue = luma + 2 * (1 - kb) * cb;
        return channel == 0 ? red : channel == 2 ? blue : (luma - kr * red - kb * blue) / (1 - kr - kb);
    }

    /** From BT.709, limited range. */
    static Naive fromYuv(Naive in) {
        return in.paint((x, y, c) -> 255
                * rgb(
                        c,
                        0.2126,
                        0.0722,
                        (in.at(x, y, 0) - 16) / 219,
                        (in.at(x, y, 1) - 128) / 224,
                        (in.at(x, y, 2) - 128) / 224));
    }

    /** To BT.709, limited range. */
    static Naive toYuv(Naive in) {
        return in.paint((x, y, c) -> {
            double luma = (0.2126 * in.at(x, y, 0) + 0.7152 * in.at(x, y, 1) + 0.0722 * in.at(x, y, 2)) / 255;
            return switch (c) {
                case 0 -> 16 + 219 * luma;
                case 1 -> 128 + 224 * (in.at(x, y, 2) / 255 - luma) / 1.8556;
                default -> 128 + 224 * (in.at(x, y, 0) / 255 - luma) / 1.5748;
            };
        });
    }

    /** Chroma becomes the mean of each 2x2 block. */
    static Naive subsampled(Naive in) {
        return in.paint((x, y, c) ->
                c == 0 ? in.at(x, y, c) : in.sum(x & ~1, y & ~1, c, 1, (dx, dy) -> dx < 0 || dy < 0 ? 0 : 0.25));
    }

    static Naive threshold(Naive in, int level) {
        return in.luma().each(v -> Math.abs(v - level - 0.5) < 0.01 ? Double.NaN : v > level + 0.5 ? 255 : 0);
    }

    static Naive otsu(Naive in) {
        double[] upTo = in.luma().countsUpTo(0);
        double[] sumUpTo = new double[256];
        for (int i = 1; i < 256; i++) {
            sumUpTo[i] = sumUpTo[i - 1] + i * (upTo[i] - upTo[i - 1]);
        }
        int best = 0;
        double greatest = 0;
        for (int i = 0; i < 255; i++) {
            double above = upTo[255] - upTo[i];
            double variance = upTo[i] * above * Math.pow(sumUpTo[i] / upTo[i] - (sumUpTo[255] - sumUpTo[i]) / above, 2);
            if (variance > greatest) {
                greatest = variance;
                best = i;
            }
        }
        return threshold(in, best);
    }

    static Naive equalize(Naive in) {
        double[] upTo = in.luma().countsUpTo(0);
        double darkest = Arrays.stream(upTo).filter(count -> count > 0).min().orElseThrow();
        return in.paint((x, y, c) -> {
            double luma = in.luma().at(x, y, 0);
            int below = Math.min(254, (int) luma);
            double rank = Math.max(0, upTo[below] - darkest) * (below + 1 - luma)
                    + Math.max(0, upTo[below + 1] - darkest) * (luma - below);
            return in.at(x, y, c) - luma + 255 * rank / (upTo[255] - darkest);
        });
    }

    static Naive histogram(Naive in) {
        double[][] upTo = {in.countsUpTo(0), in.countsUpTo(1), in.countsUpTo(2)};
        return in.paint((level, _, c) -> upTo[c][level] - (level > 0 ? upTo[c][level - 1] : 0));
    }

    /** Lays colours over a picture, by the alpha of a sprite; the 8-bit rule rounds down. */
    static Naive over(Naive colors, Naive sprite, Naive under) {
        return under.paint((x, y, c) -> {
            double alpha = sprite.at(x, y, 3);
            return Math.floor((Math.rint(colors.at(x, y, c)) * alpha + under.at(x, y, c) * (255 - alpha)) / 255);
        });
    }

    /** Keys out pure green. */
    static Naive chromaKey(Naive in) {
        Naive key = in.paint((_, _, c) -> c == 1 ? 255 : 0);
        return withAlpha(
                in,
                in.paint((x, y, _) -> 255
                        * (Math.hypot(blueness(in, x, y) - blueness(key, x, y), redness(in, x, y) - redness(key, x, y))
                                - 100)
                        / 32));
    }

    static Naive withAlpha(Naive in, Naive alpha) {
        return in.paint((x, y, c) -> c == 3 ? alpha.at(x, y, 0) : alpha.at(x, y, 0) < 1 ? Double.NaN : in.at(x, y, c));
    }

    static Naive mandelbrot(MandelbrotView view) {
        return new Naive(view.width(), view.height(), (x, y, _) -> {
            float re0 = Math.fma((float) x, (view.x1() - view.x0()) / view.width(), view.x0());
            float im0 = Math.fma((float) y, (view.y1() - view.y0()) / view.height(), view.y0());
            int count = 0;
            for (float re = re0, im = im0; count < view.maxIterations() && Math.fma(im, im, re * re) <= 4; count++) {
                float next = re0 + Math.fma(-im, im, re * re);
                im = Math.fma(im, re + re, im0);
                re = next;
            }
            return count;
        });
    }
}
