package dev.whirl.graph;

import java.util.List;

/**
 * Escape counts in one channel, computed in float32. Pixel (i, j) is c = (fma(i, dx, x0), fma(j, dy, y0)), and z starts
 * at c.
 */
public record Mandelbrot(int width, int height, float x0, float y0, float dx, float dy, int maxIterations)
        implements Planes {
    /**
     * Whether a point is safely inside the main cardioid or the bulb beside it, and so never escapes. The margin keeps
     * rounding from deciding. It is compiled into kernels.
     */
    public static boolean neverEscapes(float re, float im) {
        float shifted = re - 0.25f;
        float im2 = im * im;
        float q = shifted * shifted + im2;
        float cardioid = q * (q + shifted) - 0.25f * im2;
        float bulb = (re + 1) * (re + 1) + im2 - 0.0625f;
        return (cardioid < bulb ? cardioid : bulb) < -1e-4f;
    }

    @Override
    public int channels() {
        return 1;
    }

    @Override
    public List<Node> inputs() {
        return List.of();
    }
}
