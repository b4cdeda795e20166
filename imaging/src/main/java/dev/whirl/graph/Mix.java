package dev.whirl.graph;

import dev.whirl.Depth;
import dev.whirl.Format;
import java.util.List;

/**
 * Two 8-bit pictures of one size and format, mixed on their stored samples: a + (b - a)·t, rounded to nearest. Where there
 * is alpha, it weighs the colours.
 */
public record Mix(Packed a, Packed b, float t) implements Packed {
    public Mix {
        if (!accepts(a.format())
                || !a.format().equals(b.format())
                || !a.bounds().equals(b.bounds())) {
            throw new IllegalArgumentException("cannot mix " + a.format() + " with " + b.format());
        }
    }

    /** Whether pictures of this format can be mixed: 8 bits, and any alpha in a pixel of four samples. */
    public static boolean accepts(Format format) {
        return format.depth() == Depth.U8 && format.layout().channels() != 2;
    }

    @Override
    public int width() {
        return a.width();
    }

    @Override
    public int height() {
        return a.height();
    }

    @Override
    public Format format() {
        return a.format();
    }

    @Override
    public List<Node> inputs() {
        return List.of(a, b);
    }
}
