package dev.whirl.op.filter;

import dev.whirl.graph.Axis;
import dev.whirl.graph.Convolve;
import dev.whirl.graph.Keep;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Taps;
import dev.whirl.op.shared.TapsCache;
import dev.whirl.op.shared.Weights;
import java.util.List;

/**
 * The Gaussian blur of planes; edges repeat. A wide one is done as two blurs of sigma/√2, onto a coarse grid and back from
 * it, which costs the same at any sigma.
 */
final class Gaussian {
    static final int MAX_SIGMA = 1000;

    /** From here up, the coarse grid is faster. */
    private static final double WIDE = 4;

    /** The grid's spacing, in sigmas. Its ripple is 2·exp(-π² / 2·STRIDE²) of the signal: under a hundredth of a level. */
    private static final double STRIDE = 0.65;

    /** How far each half of a wide blur reaches, in its own sigmas. */
    private static final double HALF_REACH = 3.6;

    private Gaussian() {}

    static Planes blur(Planes source, double sigma) {
        if (sigma < WIDE) {
            int radius = (int) Math.ceil(3 * sigma);
            List<Float> weights = Weights.floats(Weights.normalized(-radius, radius, at -> bell(at / sigma)));
            return new Convolve(new Convolve(source, 0, radius, weights), radius, 0, weights);
        }
        Planes rows = TapsCache.pass(source, Axis.Y, new Half(source.height(), sigma, true));
        Planes grid = TapsCache.pass(rows, Axis.X, new Half(source.width(), sigma, true));
        Planes wide = TapsCache.pass(new Keep(grid), Axis.X, new Half(source.width(), sigma, false));
        return TapsCache.pass(wide, Axis.Y, new Half(source.height(), sigma, false));
    }

    private static double bell(double sigmas) {
        return Math.exp(-0.5 * sigmas * sigmas);
    }

    /** One half of a wide blur along one axis. The grid is centred on the pixels, and reaches past both ends. */
    private record Half(int length, double sigma, boolean ontoGrid) implements TapsCache.Recipe {
        @Override
        public Taps tabulate() {
            double half = sigma / Math.sqrt(2);
            double stride = STRIDE * sigma;
            int points = (int) Math.ceil((length - 1 + 2 * HALF_REACH * half) / stride) + 1;
            double origin = (length - 1 - (points - 1) * stride) / 2;
            return ontoGrid
                    ? taps(points, length, origin, stride, half)
                    : taps(length, points, -origin / stride, 1 / stride, half / stride);
        }

        private static Taps taps(int outputs, int inputs, double origin, double spacing, double sigma) {
            double reach = HALF_REACH * sigma;
            return Taps.of(outputs, inputs, i -> (int) Math.ceil(origin + i * spacing - reach), i -> {
                double centre = origin + i * spacing;
                return Weights.normalized(
                        (int) Math.ceil(centre - reach),
                        (int) Math.floor(centre + reach),
                        at -> bell((at - centre) / sigma));
            });
        }
    }
}
