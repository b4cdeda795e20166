package dev.whirl;

import dev.whirl.graph.ColorMatrix;
import dev.whirl.graph.Keep;
import dev.whirl.graph.Mandelbrot;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Point;
import dev.whirl.graph.Step;
import dev.whirl.op.Canvas;

/**
 * A rectangle of the Mandelbrot set, computed in float32. Pixel (i, j) is the point (x0 + i·(x1 - x0) / width, y0 + j·(y1 - y0)
 * / height).
 *
 * @param maxIterations the count of a point that does not escape
 */
public record MandelbrotView(int width, int height, float x0, float y0, float x1, float y1, int maxIterations) {
    public static final int MAX_ITERATIONS = 1_000_000;

    private static final Format COLORED = Format.of(Layout.BGRX);

    /** The colours that counts cycle through. */
    private static final int[][] PALETTE = {{4, 12, 64}, {30, 100, 200}, {235, 250, 255}, {255, 170, 20}, {110, 20, 50}
    };

    public MandelbrotView {
        Picture.checkSize(width, height, COLORED);
        if (maxIterations < 1 || maxIterations > MAX_ITERATIONS) {
            throw new IllegalArgumentException(
                    "mandelbrot: iterations must be from 1 to " + MAX_ITERATIONS + ", not " + maxIterations);
        }
        if (!Float.isFinite(x1 - x0) || !Float.isFinite(y1 - y0)) {
            throw new IllegalArgumentException("mandelbrot: the edges of the view must be finite numbers");
        }
        if (!resolves(x0, x1, width) || !resolves(y0, y1, height)) {
            throw new IllegalArgumentException(
                    "mandelbrot: float32 cannot tell the pixels of this view apart; zoom out, or use fewer pixels");
        }
    }

    private static boolean resolves(float from, float to, int pixels) {
        return Math.abs(to - from) / pixels >= Math.ulp(Math.max(Math.abs(from), Math.abs(to)));
    }

    /**
     * A view with square pixels and the imaginary axis upwards.
     *
     * @param zoom 1 makes the view large enough for the whole set, when centred on (-0.7, 0)
     */
    public static MandelbrotView around(int width, int height, double re, double im, double zoom, int maxIterations) {
        if (!(zoom > 0)) {
            throw new IllegalArgumentException("mandelbrot: zoom must be above 0, not " + zoom);
        }
        double halfPixel = Math.max(1.5 / width, 1.25 / height) / zoom;
        return new MandelbrotView(
                width,
                height,
                (float) (re - halfPixel * width),
                (float) (im + halfPixel * height),
                (float) (re + halfPixel * width),
                (float) (im - halfPixel * height),
                maxIterations);
    }

    /** The steps that each point takes to escape, as a grey float picture whose samples are those counts. */
    public Result counts(Engine engine) {
        return engine.run(Keep.raw(planes()));
    }

    /** A picture of the set in black, with colours outside it that cycle with the count. */
    public Result picture(Engine engine) {
        Step thrice = new Step.Linear(ColorMatrix.select(1, 0, 0, 0));
        return engine.run(Canvas.of(Point.of(planes(), thrice, new Step.Curve(colors())), COLORED)
                .packed());
    }

    private Planes planes() {
        return new Mandelbrot(width, height, x0, y0, (x1 - x0) / width, (y1 - y0) / height, maxIterations);
    }

    private Keep colors() {
        float[] colors = new float[3 * (maxIterations + 1)];
        for (int count = 0; count < maxIterations; count++) {
            double place = count / (4 * Math.sqrt(count + 16.0));
            int[] below = PALETTE[(int) place % PALETTE.length];
            int[] above = PALETTE[((int) place + 1) % PALETTE.length];
            for (int c = 0; c < 3; c++) {
                colors[3 * count + c] = (float) (below[c] + (above[c] - below[c]) * (place % 1));
            }
        }
        return Keep.table(maxIterations + 1, 1, 3, colors);
    }
}
