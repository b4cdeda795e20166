package dev.whirl.tornado.kernel;

import uk.ac.manchester.tornado.api.types.arrays.FloatArray;

/** An affine map of a pixel. Its floats: the constant, then the weights of each lane, four floats each. */
public final class Matrix {
    public static final int FLOATS = 20;

    private final Pixel constant;
    private final Pixel r;
    private final Pixel g;
    private final Pixel b;
    private final Pixel a;

    Matrix(FloatArray numbers, int start) {
        long at = Index.of(start);
        constant = new Pixel(numbers, at, 1);
        r = new Pixel(numbers, at + 4, 1);
        g = new Pixel(numbers, at + 8, 1);
        b = new Pixel(numbers, at + 12, 1);
        a = new Pixel(numbers, at + 16, 1);
    }

    /** Maps a pixel of so many channels, in place. */
    void apply(Pixel p, int channels) {
        float red = p.r;
        float green = p.g;
        float blue = p.b;
        float alpha = p.a;
        p.set(constant);
        add(p, red, green, blue, alpha, channels);
    }

    /** Adds the map of {@code p}, without the constant. */
    void addTo(Pixel sum, Pixel p, int channels) {
        add(sum, p.r, p.g, p.b, p.a, channels);
    }

    private void add(Pixel sum, float red, float green, float blue, float alpha, int channels) {
        if (channels > 0) {
            sum.add(r, red);
        }
        if (channels > 2) {
            sum.add(g, green);
            sum.add(b, blue);
        }
        if (channels > 0 && (channels & 1) == 0) {
            sum.add(a, alpha);
        }
    }
}
