package dev.whirl.graph;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Rect;
import java.util.List;

/**
 * An 8-bit RGBA sprite over an 8-bit surface that has no alpha, computed on the stored samples.
 *
 * <p>Each sample becomes floor((c·a + d·(255 - a)) / 255), where d is the surface's sample, c the sprite's colour taken
 * through {@code toSurface} and rounded, and a the sprite's alpha times {@code opacity / 255}, rounded. A subsampled chroma
 * sample takes the block of the sprite whose first pixel it covers: over the block's pixels that are on the surface with
 * a above 0, c is the mean weighted by a, and a the plain mean. Padding samples stay as they are.
 *
 * @param x where the sprite's left edge lies on the surface; any value
 * @param opacity from 0 to 255
 * @param toSurface from the sprite's R, G and B to the surface's channels
 */
public record Blend(Packed surface, Packed sprite, int x, int y, int opacity, ColorMatrix toSurface) implements Packed {
    public Blend {
        if (!accepts(surface.format()) || !sprite.format().equals(Format.of(Layout.RGBA))) {
            throw new IllegalArgumentException("cannot blend " + sprite.format() + " onto " + surface.format());
        }
    }

    /** Whether a surface of this format can be blended onto. */
    public static boolean accepts(Format format) {
        return format.depth() == Depth.U8 && !format.layout().hasAlpha();
    }

    /** Where the sprite lies, in the surface's coordinates and not clipped. */
    public Rect placed() {
        return sprite.bounds().moved(x, y);
    }

    @Override
    public int width() {
        return surface.width();
    }

    @Override
    public int height() {
        return surface.height();
    }

    @Override
    public Format format() {
        return surface.format();
    }

    @Override
    public List<Node> inputs() {
        return List.of(surface, sprite);
    }

    @Override
    public Rect needs(int input, Rect part) {
        // At an odd offset, the last chroma sample's block reaches one pixel past the part.
        return input == 0 ? part : part.grown(1, 1).moved(-x, -y).clampedTo(sprite.bounds());
    }
}
