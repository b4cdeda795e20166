package dev.whirl.bench.work;

import dev.whirl.Picture;
import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;

/** A picture as a float64 formula for any one sample, so that a few samples of a result of any size can be checked. */
record Naive(int width, int height, Formula formula) {
    interface Formula {
        /** A sample, or NaN where rounding decides it. */
        double at(int x, int y, int channel);
    }

    static Naive of(Picture picture) {
        return new Naive(picture.width(), picture.height(), picture::sample);
    }

    /** A sample, limited to black and white; edges repeat. */
    double at(int x, int y, int channel) {
        return Math.clamp(formula.at(Math.clamp(x, 0, width - 1), Math.clamp(y, 0, height - 1), channel), 0, 255);
    }

    private boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    private double orBlack(int x, int y, int channel) {
        return contains(x, y) ? at(x, y, channel) : 0;
    }

    Naive paint(Formula other) {
        return new Naive(width, height, other);
    }

    Naive each(DoubleUnaryOperator curve) {
        return paint((x, y, c) -> curve.applyAsDouble(at(x, y, c)));
    }

    Naive luma() {
        return paint((x, y, _) -> 0.299 * at(x, y, 0) + 0.587 * at(x, y, 1) + 0.114 * at(x, y, 2));
    }

    /** The part whose corner is at (left, top), black outside this picture. */
    Naive from(int left, int top) {
        return paint((x, y, c) -> orBlack(x + left, y + top, c));
    }

    /** The sum over a square of samples times a weight of their offsets. */
    double sum(int x, int y, int channel, int radius, DoubleBinaryOperator weight) {
        return sum(radius, (dx, dy) -> weight.applyAsDouble(dx, dy) * at(x + (int) dx, y + (int) dy, channel));
    }

    private static double sum(int radius, DoubleBinaryOperator term) {
        double sum = 0;
        for (int dy = -radius; dy <= radius; dy++) {
            for (int dx = -radius; dx <= radius; dx++) {
                sum += term.applyAsDouble(dx, dy);
            }
        }
        return sum;
    }

    Naive mean(int radius, DoubleBinaryOperator weight) {
        double total = sum(radius, weight);
        return paint((x, y, c) -> sum(x, y, c, radius, weight) / total);
    }

    Naive blur(double sigma) {
        return mean((int) Math.ceil(3 * sigma), (dx, dy) -> Math.exp((dx * dx + dy * dy) / (-2 * sigma * sigma)));
    }

    Naive bilateral(Naive guide, int window, double sigmaS, double sigmaR) {
        return paint((x, y, c) -> {
            DoubleBinaryOperator weight = (dx, dy) -> {
                double distance = 0;
                for (int k = 0; k < 3; k++) {
                    double step = guide.at(x + (int) dx, y + (int) dy, k) - guide.at(x, y, k);
                    distance += step * step;
                }
                return contains(x + (int) dx, y + (int) dy)
                        ? Math.exp((dx * dx + dy * dy) / (-2 * sigmaS * sigmaS) - distance / (2 * sigmaR * sigmaR))
                        : 0;
            };
            return sum(x, y, c, window / 2, weight) / sum(window / 2, weight);
        });
    }

    /** The sample at a place, from 0 to 1, in the order of those in a square. */
    Naive rank(int radius, double place) {
        int side = 2 * radius + 1;
        return paint((x, y, c) -> {
            double[] window = new double[side * side];
            Arrays.setAll(window, i -> at(x + i % side - radius, y + i / side - radius, c));
            Arrays.sort(window);
            return window[(int) (place * (window.length - 1))];
        });
    }

    Naive resize(int across, int down, String filter) {
        return new Naive(
                across,
                down,
                (x, y, c) ->
                        resampled(y, height, down, filter, j -> resampled(x, width, across, filter, i -> at(i, j, c))));
    }

    private static double resampled(int at, int from, int to, String filter, IntToDoubleFunction line) {
        double scale = (double) from / to;
        double centre = (at + 0.5) * from / to;
        double sum = 0;
        double total = 0;
        for (int i = Math.max(0, (int) (centre - 3 * scale)); i < Math.min(from, centre + 3 * scale); i++) {
            double t = Math.abs(i + 0.5 - centre) / scale;
            double weight = switch (filter) {
                case "nearest" -> i == (int) centre ? 1 : 0;
                case "area" -> Math.max(0, Math.min(i + 1, (at + 1) * scale) - Math.max(i, at * scale));
                case "bilinear" -> Math.max(0, 1 - t);
                case "bicubic" -> t < 1 ? 1 + t * t * (1.5 * t - 2.5) : t < 2 ? 2 - t * (4 - t * (2.5 - t / 2)) : 0;
                default -> t < 3 ? sinc(t) * sinc(t / 3) : 0;
            };
            sum += weight == 0 ? 0 : weight * line.applyAsDouble(i);
            total += weight;
        }
        return sum / total;
    }

    private static double sinc(double t) {
        return t == 0 ? 1 : Math.sin(Math.PI * t) / (Math.PI * t);
    }

    /** Samples bilinearly at the point that each pixel's centre comes from. */
    Naive warp(DoubleBinaryOperator fromX, DoubleBinaryOperator fromY) {
        return paint((x, y, c) -> {
            double u = fromX.applyAsDouble(x + 0.5, y + 0.5) - 0.5;
            double v = fromY.applyAsDouble(x + 0.5, y + 0.5) - 0.5;
            double sum = 0;
            for (int k = 0; k < 4; k++) {
                int i = (int) Math.floor(u) + k % 2;
                int j = (int) Math.floor(v) + k / 2;
                sum += (1 - Math.abs(i - u)) * (1 - Math.abs(j - v)) * orBlack(i, j, c);
            }
            return sum;
        });
    }

    /** How many pixels have each level or a lower one, in one channel. */
    double[] countsUpTo(int channel) {
        double[] counts = new double[256];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                counts[(int) (at(x, y, channel) + 0.5005)]++;
            }
        }
        Arrays.parallelPrefix(counts, Double::sum);
        return counts;
    }
}
