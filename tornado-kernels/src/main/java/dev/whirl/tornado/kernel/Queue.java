package dev.whirl.tornado.kernel;

/**
 * The last four pixels pushed. It lets a thread issue all its loads before its first store, which the compilers will not
 * reorder by themselves; once the loops around it are unrolled, it costs nothing.
 */
final class Queue {
    final Pixel oldest = new Pixel(0);
    private final Pixel second = new Pixel(0);
    private final Pixel third = new Pixel(0);
    private final Pixel newest = new Pixel(0);

    void push(Pixel pixel) {
        oldest.set(second);
        second.set(third);
        third.set(newest);
        newest.set(pixel);
    }
}
