package dev.whirl.graph;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A mean over a square window, weighted by exp(-(dx² + dy²) / 2σs² - |Δ|² / 2σr²). Taps outside the picture are skipped.
 *
 * <p>With two or four channels, the last is straight alpha: it multiplies each tap's weight, and is itself kept. A pixel
 * of alpha 0 keeps its colour.
 *
 * @param guide one or three channels of the source's size, in which Δ is measured; null for the source's own colour
 */
public record BilateralPass(Planes source, @Nullable Planes guide, int radius, double sigmaS, double sigmaR)
        implements SameSize {
    /** Below this, no two distinct samples weigh on each other, and scaled samples would overflow. */
    private static final double SMALLEST_SIGMA = 1e-6;

    public BilateralPass {
        if (guide != null && (guide.channels() % 2 == 0 || !guide.bounds().equals(source.bounds()))) {
            throw new IllegalArgumentException("a guide has one or three channels, and the source's size");
        }
    }

    public boolean hasAlpha() {
        return channels() % 2 == 0;
    }

    public int colorChannels() {
        return channels() - (hasAlpha() ? 1 : 0);
    }

    /** The factor on samples that makes a tap's range weight 2^-|Δ|². */
    public float rangeScale() {
        return (float) Math.sqrt(exponent(sigmaR));
    }

    /** The exponent e that makes a tap's spatial weight 2^-e. */
    public float spatialExponent(int dx, int dy) {
        return (float) ((dx * dx + dy * dy) * exponent(sigmaS));
    }

    private static double exponent(double sigma) {
        double safe = Math.max(sigma, SMALLEST_SIGMA);
        return 1 / (2 * safe * safe * Math.log(2));
    }

    @Override
    public int reachX() {
        return radius;
    }

    @Override
    public int reachY() {
        return radius;
    }

    @Override
    public List<Node> inputs() {
        return guide == null ? List.of(source) : List.of(source, guide);
    }
}
