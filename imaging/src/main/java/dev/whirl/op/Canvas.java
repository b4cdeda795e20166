package dev.whirl.op;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Rgba;
import dev.whirl.graph.Coding;
import dev.whirl.graph.ColorMatrix;
import dev.whirl.graph.Input;
import dev.whirl.graph.Node;
import dev.whirl.graph.Pack;
import dev.whirl.graph.Packed;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Point;
import dev.whirl.graph.Step;
import dev.whirl.graph.Unpack;
import java.util.ArrayList;
import java.util.List;

/**
 * A picture while a pipeline is being lowered: a node of the graph, and the format that it stands for. It hands the node
 * out in the form that an operation wants, adding conversions only where the form changes. Immutable.
 */
public final class Canvas {
    private static final Step.Clamp LEVELS = new Step.Clamp(0, 255);

    private final Node node;
    private final Format format;
    private final boolean premultiplied;

    private Canvas(Node node, Format format, boolean premultiplied) {
        Picture.checkSize(node.width(), node.height(), format);
        if (node instanceof Planes planes
                && planes.channels() != format.layout().channels()) {
            throw new IllegalStateException(planes.channels() + " channels cannot stand for " + format);
        }
        this.node = node;
        this.format = format;
        this.premultiplied = premultiplied && format.layout().hasAlpha();
    }

    public static Canvas of(Picture picture) {
        return of(new Input(picture));
    }

    public static Canvas of(Packed packed) {
        return new Canvas(packed, packed.format(), false);
    }

    /** Planes with straight alpha, if any, that stand for a format. */
    public static Canvas of(Planes straight, Format format) {
        return new Canvas(straight, format, false);
    }

    public int width() {
        return node.width();
    }

    public int height() {
        return node.height();
    }

    public Format format() {
        return format;
    }

    public Layout layout() {
        return format.layout();
    }

    /** Whether the node holds stored samples now, so that {@link #packed} costs and rounds nothing. */
    public boolean isPacked() {
        return node instanceof Packed;
    }

    /** The channels with straight alpha: for colour maths, and for moving whole pixels. */
    public Planes straight() {
        return switch (node) {
            case Packed packed -> new Unpack(packed, Coding.STRAIGHT);
            case Planes planes -> premultiplied ? Point.of(planes, new Step.Unpremultiply()) : planes;
        };
    }

    /** The channels with colour weighted by alpha, if there is any: for whatever mixes neighbouring pixels. */
    public Planes premultiplied() {
        if (!layout().hasAlpha()) {
            return straight();
        }
        return switch (node) {
            case Packed packed -> new Unpack(packed, Coding.PREMULTIPLIED);
            case Planes planes -> premultiplied ? planes : Point.of(planes, new Step.Premultiply());
        };
    }

    /** The stored samples. */
    public Packed packed() {
        return switch (node) {
            case Packed packed -> packed;
            case Planes planes ->
                new Pack(withoutLastClamp(planes), format, premultiplied ? Coding.PREMULTIPLIED : Coding.STRAIGHT);
        };
    }

    /** Packing clamps by itself. */
    private Planes withoutLastClamp(Planes planes) {
        if (format.depth() != Depth.F32
                && !premultiplied
                && planes instanceof Point(Planes source, var second, List<Step> steps)
                && steps.getLast().equals(LEVELS)) {
            return steps.size() == 1 ? source : new Point(source, second, steps.subList(0, steps.size() - 1));
        }
        return planes;
    }

    /** This format with other planes, whose alpha is straight. */
    public Canvas withStraight(Planes planes) {
        return new Canvas(planes, format, false);
    }

    /** This format with other planes, whose colour is weighted by alpha. */
    public Canvas withPremultiplied(Planes planes) {
        return new Canvas(planes, format, true);
    }

    /** Limited to levels 0 to 255, as storing it would; floats are left free. For steps that can overshoot. */
    public Canvas clamped() {
        return format.depth() == Depth.F32 || isPacked() ? this : withStraight(Point.of(straight(), LEVELS));
    }

    /** With a map applied to the colour channels, alpha kept, and the result clamped. */
    public Canvas mapColor(ColorMatrix matrix) {
        Step step = new Step.Linear(layout().hasAlpha() ? matrix.withAlpha(true) : matrix);
        return withStraight(Point.of(straight(), step)).clamped();
    }

    /** In another format. Alpha that the format lacks is flattened on white; alpha that it adds is opaque. */
    public Canvas convert(Format target) {
        if (target.equals(format)) {
            return this;
        }
        boolean alpha = layout().hasAlpha();
        if (alpha && !target.layout().hasAlpha()) {
            return flatten(Rgba.WHITE).convert(target);
        }
        ColorMatrix color = ColorMatrix.between(format, target);
        Step step = new Step.Linear(target.layout().hasAlpha() ? color.withAlpha(alpha) : color);
        Canvas converted = of(Point.of(straight(), step), target);
        boolean canOvershoot = !color.isIdentity() || format.depth() == Depth.F32;
        return canOvershoot ? converted.clamped() : converted;
    }

    /** Laid over an opaque background, in the nearest layout without alpha; unchanged if it has none. */
    public Canvas flatten(Rgba background) {
        if (!layout().hasAlpha()) {
            return this;
        }
        int colors = layout().colorChannels();
        List<Float> under = levels(background, false);
        double[][] rows = new double[colors][colors + 2];
        for (int c = 0; c < colors; c++) {
            rows[c][c] = 1;
            rows[c][colors] = -under.get(c) / 255.0;
            rows[c][colors + 1] = under.get(c);
        }
        Layout opaque = switch (layout()) {
            case GRAY_ALPHA -> Layout.GRAY;
            case BGRA -> Layout.BGRX;
            case ABGR -> Layout.BGR;
            default -> Layout.RGB;
        };
        return of(Point.of(premultiplied(), new Step.Linear(ColorMatrix.of(rows))), format.with(opaque));
    }

    /** A colour as a value for each of this canvas's channels, weighted by its alpha if asked and if there is alpha. */
    public List<Float> levels(Rgba color, boolean weighted) {
        double weight = weighted && layout().hasAlpha() ? color.alpha() / 255.0 : 1;
        List<Float> levels = new ArrayList<>();
        for (double level :
                ColorMatrix.between(Format.of(Layout.RGB), format).apply(color.red(), color.green(), color.blue())) {
            levels.add((float) (level * weight));
        }
        if (layout().hasAlpha()) {
            levels.add((float) color.alpha());
        }
        return List.copyOf(levels);
    }
}
