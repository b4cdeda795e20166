package dev.whirl.tornado.kernel;

import dev.whirl.graph.Step;
import uk.ac.manchester.tornado.api.math.TornadoMath;
import uk.ac.manchester.tornado.api.types.arrays.FloatArray;

/**
 * Four lanes of one pixel, changed in place. One channel uses r; two use r and a; three use r, g and b. Lanes that are
 * never written out compile to nothing.
 */
final class Pixel {
    float r;
    float g;
    float b;
    float a;

    Pixel(float value) {
        r = value;
        g = value;
        b = value;
        a = value;
    }

    /** Four floats that the host wrote. */
    Pixel(FloatArray numbers, int at) {
        r = numbers.get(at);
        g = numbers.get(at + 1);
        b = numbers.get(at + 2);
        a = numbers.get(at + 3);
    }

    /** Four floats that the host wrote, from an {@link Index} on and a constant step apart. */
    Pixel(FloatArray numbers, long at, int step) {
        r = numbers.get((int) at - Index.HEADER);
        g = numbers.get((int) (at + step) - Index.HEADER);
        b = numbers.get((int) (at + 2L * step) - Index.HEADER);
        a = numbers.get((int) (at + 3L * step) - Index.HEADER);
    }

    /** With both values computed beforehand, this is one select rather than a branch. */
    static float pick(float value, float limit, float ifAbove, float otherwise) {
        return value > limit ? ifAbove : otherwise;
    }

    void set(Pixel o) {
        r = o.r;
        g = o.g;
        b = o.b;
        a = o.a;
    }

    /** As {@link #set}, if two numbers are equal. */
    void setIf(int number, int wanted, Pixel o) {
        if (number == wanted) {
            r = o.r;
            g = o.g;
            b = o.b;
            a = o.a;
        }
    }

    /**
     * As {@link #set}, where a loop hands a value from one variable to another for its next round. TornadoVM assigns a
     * loop's variables one by one in no fixed order, so a plain copy may read a value that was already replaced; a sum
     * is computed before any of them is assigned.
     */
    void carry(Pixel o) {
        r = o.r + 0f;
        g = o.g + 0f;
        b = o.b + 0f;
        a = o.a + 0f;
    }

    /** Adds o·k. */
    void add(Pixel o, float k) {
        r += o.r * k;
        g += o.g * k;
        b += o.b * k;
        a += o.a * k;
    }

    /** Adds o·k, lane by lane. */
    void add(Pixel o, Pixel k) {
        r += o.r * k.r;
        g += o.g * k.g;
        b += o.b * k.b;
        a += o.a * k.a;
    }

    void scale(float color, float alpha) {
        r *= color;
        g *= color;
        b *= color;
        a *= alpha;
    }

    /** Each lane becomes the length of the vector of it and the same lane of {@code o}. */
    void hypot(Pixel o) {
        r = TornadoMath.sqrt(r * r + o.r * o.r);
        g = TornadoMath.sqrt(g * g + o.g * o.g);
        b = TornadoMath.sqrt(b * b + o.b * o.b);
        a = TornadoMath.sqrt(a * a + o.a * o.a);
    }

    void moveTowards(Pixel o, float t) {
        r += (o.r - r) * t;
        g += (o.g - g) * t;
        b += (o.b - b) * t;
        a += (o.a - a) * t;
    }

    void setMin(Pixel p, Pixel q) {
        r = Math.min(p.r, q.r);
        g = Math.min(p.g, q.g);
        b = Math.min(p.b, q.b);
        a = Math.min(p.a, q.a);
    }

    void setMax(Pixel p, Pixel q) {
        r = Math.max(p.r, q.r);
        g = Math.max(p.g, q.g);
        b = Math.max(p.b, q.b);
        a = Math.max(p.a, q.a);
    }

    void clamp(float low, float high) {
        r = Math.min(Math.max(r, low), high);
        g = Math.min(Math.max(g, low), high);
        b = Math.min(Math.max(b, low), high);
        a = Math.min(Math.max(a, low), high);
    }

    /** Takes the lanes of {@code o} where {@code test} is above {@code limit}. */
    void takeWhere(Pixel test, float limit, Pixel o) {
        r = pick(test.r, limit, o.r, r);
        g = pick(test.g, limit, o.g, g);
        b = pick(test.b, limit, o.b, b);
        a = pick(test.a, limit, o.a, a);
    }

    /** The factor on premultiplied colour that makes it straight. */
    float unweighing() {
        return pick(a, Step.Unpremultiply.INVISIBLE, 255 / Math.max(a, Step.Unpremultiply.INVISIBLE), 0);
    }
}
