package dev.whirl.samples.studio.model;

import dev.whirl.MandelbrotView;

/** Where the Mandelbrot explorer looks. It stays where float32 can still tell the pixels of a 4K picture apart. */
public record Place(double re, double im, double zoom, int iterations) {
    public static final double MAX_ZOOM = 8000;
    public static final Place HOME = new Place(-0.7, 0, 1, 256);
    public static final Place SEAHORSES = new Place(-0.7453, 0.1127, 260, 1024);

    private static final double MIN_ZOOM = 0.5;
    private static final double REACH = 1.99;

    public Place {
        re = Math.clamp(re, -REACH, REACH);
        im = Math.clamp(im, -REACH, REACH);
        zoom = Math.clamp(zoom, MIN_ZOOM, MAX_ZOOM);
    }

    public MandelbrotView view(int width, int height) {
        return MandelbrotView.around(width, height, re, im, zoom, iterations);
    }

    /** The side of a pixel, in a view of this size. */
    public double pixel(int width, int height) {
        MandelbrotView whole = HOME.view(width, height);
        return (whole.x1() - whole.x0()) / (width * zoom);
    }

    /** With the picture dragged by (dx, dy) pixels. */
    public Place panned(double dx, double dy, int width, int height) {
        double pixel = pixel(width, height);
        return new Place(re - dx * pixel, im + dy * pixel, zoom, iterations);
    }

    /** Closer by a factor, with the point at (x, y) of the view staying there. */
    public Place zoomed(double factor, double x, double y, int width, int height) {
        Place closer = new Place(re, im, zoom * factor, iterations);
        double shift = 1 - closer.zoom / zoom;
        return closer.panned((x - width / 2.0) * shift, (y - height / 2.0) * shift, width, height);
    }

    public Place withIterations(int count) {
        return new Place(re, im, zoom, count);
    }
}
