package dev.whirl.op.composite;

import dev.whirl.Depth;
import dev.whirl.Engine;
import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.Report;
import dev.whirl.graph.Blend;
import dev.whirl.graph.ColorMatrix;
import dev.whirl.graph.Input;
import dev.whirl.graph.Move;
import dev.whirl.graph.Packed;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Point;
import dev.whirl.graph.Step;
import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;
import dev.whirl.op.geometry.Anchor;
import dev.whirl.op.shared.Colors;
import java.util.Collections;
import java.util.Optional;

/** A sprite, taken to sRGB, laid over the picture and clipped at its edges. The picture keeps its format, so a grey one
 * stays grey. */
@Op(
        name = "overlay",
        help = "Lays another picture on top, by its alpha.",
        example = "overlay=file=logo.png:x=10:y=10:anchor=bottom-right")
public record Overlay(
        @Param(help = "The picture to lay on top.") Layer file,

        @Param(
                help = "Its distance from the anchor's edge, or to the right of the centre.",
                byDefault = "0",
                min = -Picture.MAX_SIDE,
                max = Picture.MAX_SIDE,
                usualMax = 2048)
        int x,

        @Param(
                help = "Its distance from the anchor's edge, or below the centre.",
                byDefault = "0",
                min = -Picture.MAX_SIDE,
                max = Picture.MAX_SIDE,
                usualMax = 2048)
        int y,

        @Param(help = "The corner, edge or centre that it is placed against.", byDefault = "top-left")
        Anchor anchor,

        @Param(help = "A factor on its alpha.", byDefault = "1", min = 0, max = 1)
        double opacity)
        implements Operation {

    public Overlay {
        Declaration.check(Overlay.class, file, x, y, anchor, opacity);
    }

    /** With its top left corner at (x, y). */
    public Overlay(Layer sprite, int x, int y) {
        this(sprite, x, y, Anchor.TOP_LEFT, 1);
    }

    @Override
    public Canvas lower(Canvas in) {
        return lower(in, placed(in.width(), in.height()));
    }

    /**
     * Lays the sprite over a surface in place. Only the covered area is read, copied and written.
     *
     * @return what ran; empty if the sprite lies wholly outside the surface
     */
    public Optional<Report> applyInPlace(Picture surface, Engine engine) {
        Rect placed = placed(surface.width(), surface.height());
        Rect covered = placed.intersection(surface.bounds());
        if (covered.isEmpty()) {
            return Optional.empty();
        }
        Rect area = covered.alignedTo(surface.layout()).intersection(surface.bounds());
        Picture view = surface.view(area);
        Packed graph =
                lower(Canvas.of(view), placed.moved(-area.x(), -area.y())).packed();
        return Optional.of(engine.run(graph, view).report());
    }

    private Rect placed(int width, int height) {
        Rect sprite = file.picture().bounds();
        return sprite.moved(
                (int) anchor.left(width - sprite.width(), x), (int) anchor.top(height - sprite.height(), y));
    }

    private Canvas lower(Canvas in, Rect at) {
        if (Blend.accepts(in.format())) {
            ColorMatrix toSurface = ColorMatrix.between(Colors.RGB, in.format());
            return Canvas.of(new Blend(
                    in.packed(),
                    new Input(file.rgba(Depth.U8)),
                    at.x(),
                    at.y(),
                    (int) Math.round(255 * opacity),
                    toSurface));
        }
        Canvas sprite = Canvas.of(file.rgba(file.picture().format().depth()));
        int colors = in.layout().colorChannels();
        double[][] fade = new double[colors + 1][colors + 2];
        for (int c = 0; c <= colors; c++) {
            fade[c][c] = c < colors ? 1 : opacity;
        }
        ColorMatrix toSurface =
                ColorMatrix.between(sprite.format(), in.format()).withAlpha(true);
        Planes ready = Point.of(
                sprite.straight(), new Step.Linear(toSurface.then(ColorMatrix.of(fade))), new Step.Premultiply());
        Planes above = new Move(
                ready, in.width(), in.height(), false, -at.x(), -at.y(), 1, 1, Collections.nCopies(colors + 1, 0f));
        Canvas out = in.withPremultiplied(Point.of(in.premultiplied(), above, new Step.Over()));
        return sprite.format().depth() == Depth.F32 ? out.clamped() : out;
    }
}
