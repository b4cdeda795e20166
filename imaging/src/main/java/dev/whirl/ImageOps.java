package dev.whirl;

import dev.whirl.op.Operation;
import dev.whirl.op.filter.Bilateral;
import java.awt.image.BufferedImage;

/**
 * One-liners on {@link BufferedImage}. Each returns a new image, of the input's type where that type can hold the result,
 * and leaves its arguments untouched. They run on {@link Engines#shared}; to chain several, a {@link Pipeline} is faster.
 *
 * <p>Levels are in 8-bit units at every depth. A parameter out of range gets an {@link IllegalArgumentException} that
 * names it and its range.
 */
public final class ImageOps {
    private ImageOps() {}

    /** Applies any one operation. */
    public static BufferedImage apply(BufferedImage image, Operation operation) {
        return Pipeline.of(operation).apply(image);
    }

    /**
     * Smooths noise and keeps edges.
     *
     * @param sigmaS how far it smooths, in pixels
     * @param sigmaR how different two colours may be and still mix, in levels
     */
    public static BufferedImage bilateral(BufferedImage image, double sigmaS, double sigmaR) {
        return apply(image, new Bilateral(sigmaS, sigmaR));
    }

    /** As {@link #bilateral(BufferedImage, double, double)}, over a square window of the given side. */
    public static BufferedImage bilateral(BufferedImage image, double sigmaS, double sigmaR, int window) {
        return apply(image, new Bilateral(sigmaS, sigmaR, window));
    }
}
