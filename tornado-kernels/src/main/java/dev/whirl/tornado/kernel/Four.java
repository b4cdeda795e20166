package dev.whirl.tornado.kernel;

/**
 * Four pixels by number. It lets a thread issue all its loads before its first store, which the compilers will not reorder
 * by themselves; once the loops around it are unrolled, it costs nothing.
 */
final class Four {
    private final Pixel p0 = new Pixel(0);
    private final Pixel p1 = new Pixel(0);
    private final Pixel p2 = new Pixel(0);
    private final Pixel p3 = new Pixel(0);

    void set(int k, Pixel pixel) {
        p0.setIf(k, 0, pixel);
        p1.setIf(k, 1, pixel);
        p2.setIf(k, 2, pixel);
        p3.setIf(k, 3, pixel);
    }

    Pixel get(int k) {
        Pixel pixel = new Pixel(0);
        pixel.set(p0);
        pixel.setIf(k, 1, p1);
        pixel.setIf(k, 2, p2);
        pixel.setIf(k, 3, p3);
        return pixel;
    }
}
