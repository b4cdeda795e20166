package dev.whirl.tornado.kernel;

import uk.ac.manchester.tornado.api.types.arrays.FloatArray;
import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/**
 * A thread's four pixels. It lets the thread issue all its loads before its first store, which the compilers will not reorder
 * by themselves. Once a loop that takes them by number is unrolled, that costs nothing.
 */
final class Four {
    final Pixel p0 = new Pixel(0);
    final Pixel p1 = new Pixel(0);
    final Pixel p2 = new Pixel(0);
    final Pixel p3 = new Pixel(0);

    void set(int k, Pixel pixel) {
        p0.setIf(k, 0, pixel);
        p1.setIf(k, 1, pixel);
        p2.setIf(k, 2, pixel);
        p3.setIf(k, 3, pixel);
    }

    Pixel get(int k) {
        Pixel pixel = new Pixel(k == 0 ? p0.r : k == 1 ? p1.r : k == 2 ? p2.r : p3.r);
        pixel.g = k == 0 ? p0.g : k == 1 ? p1.g : k == 2 ? p2.g : p3.g;
        pixel.b = k == 0 ? p0.b : k == 1 ? p1.b : k == 2 ? p2.b : p3.b;
        pixel.a = k == 0 ? p0.a : k == 1 ? p1.a : k == 2 ? p2.a : p3.a;
        return pixel;
    }

    /** Reads from (x, y) on, along its row or else down its column. Pixels beyond the source are finite, no more. */
    void read(IntArray words, FloatArray work, Surface source, int x, int y, boolean across) {
        if (across && source.samples() > 0) {
            Quad quad = new Quad(words, source, x, y);
            source.decode(quad.w0, p0);
            source.decode(quad.w1, p1);
            source.decode(quad.w2, p2);
            source.decode(quad.w3, p3);
        } else {
            for (int k = 0; k < 4; k++) {
                Pixel pixel = new Pixel(0);
                source.read(
                        words,
                        work,
                        across ? Math.min(x + k, source.right) : x,
                        across ? y : Math.min(y + k, source.bottom),
                        pixel);
                set(k, pixel);
            }
        }
    }

    /** Writes them down a column. */
    void write(IntArray out, FloatArray work, Surface target, int x, int y) {
        for (int k = 0; k < 4; k++) {
            target.write(out, work, x, y + k, get(k));
        }
    }

    /** Writes the first so many down a column; they are sums of a source's raw pixels. */
    void writeRaw(IntArray out, FloatArray work, Surface target, Surface source, int x, int y, int count) {
        for (int k = 0; k < Math.min(count, 4); k++) {
            Pixel pixel = get(k);
            source.toLevels(pixel);
            target.write(out, work, x, y + k, pixel);
        }
    }
}
