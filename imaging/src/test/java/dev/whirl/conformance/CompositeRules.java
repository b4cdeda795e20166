package dev.whirl.conformance;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Rgba;
import dev.whirl.op.composite.ChromaKey;
import dev.whirl.op.composite.Flatten;
import dev.whirl.op.composite.Layer;
import dev.whirl.op.composite.Mask;
import dev.whirl.op.composite.Overlay;
import dev.whirl.op.geometry.Anchor;
import java.util.List;
import java.util.Map;

/** The references of the compositing family. */
final class CompositeRules {
    private static final Format RGBA = Format.of(Layout.RGBA);

    static final List<Rule<?>> ALL = List.of(
            Rule.of(
                    Overlay.class,
                    CompositeRules::overlay,
                    (w, h) -> new Overlay(layer(w / 2 + 1, h / 2 + 1, RGBA), w / 8 * 2, h / 8 * 2),
                    (w, h) -> new Overlay(layer(w + 9, h + 6, RGBA), -3, -1, Anchor.TOP_LEFT, 0.6),
                    (w, h) -> new Overlay(
                            layer(w / 2 + 4, h / 2 + 3, Format.of(Layout.BGRA)), -2, 1, Anchor.BOTTOM_RIGHT, 1),
                    (w, h) -> new Overlay(layer(w / 3 + 1, 2, Format.of(Layout.GRAY)), 1, 0, Anchor.CENTER, 0.8),
                    (w, _) -> new Overlay(layer(3, 3, RGBA), w, -20)),
            Rule.ofText(Flatten.class, (op, in) -> flatten(in, op.color()), "flatten=#3080f0"),
            Rule.ofText(ChromaKey.class, CompositeRules::chromaKey, "chromakey=#20c040:50:40"),
            Rule.of(
                    Mask.class,
                    CompositeRules::mask,
                    (w, h) -> new Mask(layer(w, h, RGBA), Mask.Source.LUMA),
                    (w, h) -> new Mask(layer(w, h, Format.of(Layout.GRAY_ALPHA, Depth.U16)), Mask.Source.ALPHA)));

    private CompositeRules() {}

    static Layer layer(int width, int height, Format format) {
        return Layer.of(TestPictures.noise(width, height, format, -1));
    }

    static Pixels overlay(Overlay op, Pixels in) {
        Pixels sprite = Pixels.of(op.file().picture());
        int left = GeometryRules.anchored(op.anchor(), "LEFT", "RIGHT", in.width - sprite.width, op.x());
        int top = GeometryRules.anchored(op.anchor(), "TOP", "BOTTOM", in.height - sprite.height, op.y());
        Pixels colors = sprite.convert(in.format);
        // The sprite's colour in the picture's channels, then its alpha; all 0 off the sprite and off the picture.
        Pixels.Painter above = (x, y) -> Pixels.vector(in.colors() + 1, c -> {
            if (!in.contains(x, y) || !sprite.contains(x - left, y - top)) {
                return 0;
            }
            return c < in.colors() ? colors.at(x - left, y - top)[c] : sprite.alpha(x - left, y - top) * op.opacity();
        });
        if (in.format.depth() == Depth.U8 && !in.format.layout().hasAlpha()) {
            return in.paint((x, y) -> Pixels.vector(in.colors(), c -> blend(in, above, left, top, x, y, c)));
        }
        return in.paint((x, y) -> {
            double[] color = above.at(x, y);
            double over = color[in.colors()];
            double under = in.alpha(x, y) * (1 - over / 255);
            return Pixels.vector(
                    in.channels(),
                    c -> c == in.colors() || over + under == 0
                            ? over + under
                            : (color[c] * over + in.at(x, y)[c] * under) / (over + under));
        });
    }

    /** The 8-bit rule: a sample takes the block of the sprite whose first pixel it covers, and the result is floored. */
    private static double blend(Pixels in, Pixels.Painter above, int left, int top, int x, int y, int channel) {
        Layout layout = in.format.layout();
        int across = 1 << layout.shiftX(layout.planeOf(channel));
        int down = 1 << layout.shiftY(layout.planeOf(channel));
        double sum = 0;
        double total = 0;
        int count = 0;
        for (int k = 0; k < across * down; k++) {
            double[] pixel = above.at(
                    x / across * across + Math.floorMod(left, across) + k % across,
                    y / down * down + Math.floorMod(top, down) + k / across);
            double alpha = Math.floor(pixel[in.colors()] + 0.5);
            sum += alpha * pixel[channel];
            total += alpha;
            count += alpha > 0 ? 1 : 0;
        }
        double alpha = count == 0 ? 0 : Math.floor(total / count + 0.5);
        double color = count == 0 ? 0 : Math.min(255, Math.floor(sum / total + 0.5));
        return Math.floor((color * alpha + in.at(x, y)[channel] * (255 - alpha)) / 255);
    }

    static Pixels flatten(Pixels in, Rgba background) {
        Map<Layout, Layout> opaque = Map.of(
                Layout.GRAY_ALPHA,
                Layout.GRAY,
                Layout.RGBA,
                Layout.RGB,
                Layout.BGRA,
                Layout.BGRX,
                Layout.ABGR,
                Layout.BGR);
        Format format = in.format.with(opaque.getOrDefault(in.format.layout(), in.format.layout()));
        double[] under = Spaces.encode(format, background);
        return in.map(
                format,
                pixel -> Pixels.vector(
                        in.colors(), c -> under[c] + (pixel[c] - under[c]) * Spaces.alpha(in.format, pixel) / 255));
    }

    /** The picture in the nearest layout with alpha, limited to what that can store. */
    private static Pixels withAlpha(Pixels in) {
        Map<Layout, Layout> wider =
                Map.of(Layout.GRAY, Layout.GRAY_ALPHA, Layout.BGRX, Layout.BGRA, Layout.BGR, Layout.ABGR);
        Format format = in.format.layout().hasAlpha()
                ? in.format
                : in.format.with(wider.getOrDefault(in.format.layout(), Layout.RGBA));
        return in.convert(format).mapRgb(rgb -> Pixels.vector(3, c -> Spaces.limited(format, rgb[c])));
    }

    private static double[] faded(Pixels in, int x, int y, double factor) {
        return Pixels.vector(in.channels(), c -> in.at(x, y)[c] * (c < in.colors() ? 1 : factor));
    }

    private static Pixels chromaKey(ChromaKey op, Pixels source) {
        Pixels in = withAlpha(source);
        double[] key = Spaces.toYcc(RGBA, Spaces.encode(RGBA, op.color()));
        return in.paint((x, y) -> {
            double[] ycc = Spaces.toYcc(RGBA, Spaces.rgb(in.format, in.at(x, y)));
            double distance = Math.hypot(ycc[1] - key[1], ycc[2] - key[2]);
            return faded(in, x, y, Math.clamp((distance - op.tolerance()) / op.softness(), 0, 1));
        });
    }

    private static Pixels mask(Mask op, Pixels source) {
        Pixels in = withAlpha(source);
        Pixels mask = Pixels.of(op.file().picture());
        return in.paint((x, y) -> {
            double luma = op.by() == Mask.Source.LUMA ? Spaces.luma(mask.format, mask.at(x, y)) : 255;
            return faded(in, x, y, luma / 255 * mask.alpha(x, y) / 255);
        });
    }
}
