package dev.whirl;

import dev.whirl.graph.Field;
import dev.whirl.graph.Mix;
import dev.whirl.graph.Packed;
import dev.whirl.graph.Point;
import dev.whirl.graph.Step;
import dev.whirl.op.Canvas;
import dev.whirl.op.shared.Colors;
import java.awt.color.ICC_Profile;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * Frames between two pictures of one size, with colour weighted by alpha. Frames have the first picture's metadata and
 * format, widened where the second has colour, alpha or depth that it lacks. If their colour profiles differ, frames are sRGB.
 */
public final class CrossFade {
    private final Picture from;
    private final Picture to;

    /**
     * Prepares a fade. The pictures must not change while it is in use.
     *
     * @throws IllegalArgumentException if their sizes differ
     */
    public CrossFade(Picture from, Picture to) {
        if (!from.bounds().equals(to.bounds())) {
            throw new IllegalArgumentException("cannot cross-fade " + from.width() + "x" + from.height() + " into "
                    + to.width() + "x" + to.height() + "; resize one to the other's size");
        }
        boolean alike = Arrays.equals(profileOf(from), profileOf(to));
        Picture first = alike ? from : Pictures.toSrgb(from);
        Picture second = alike ? to : Pictures.toSrgb(to);
        Format format = holdingBoth(first.format(), second.format());
        this.from = first.convert(format);
        this.to = second.convert(format);
    }

    private static byte[] profileOf(Picture picture) {
        ICC_Profile profile = picture.metadata().profile();
        return profile == null ? new byte[0] : profile.getData();
    }

    /** The first format, widened where the second has colour, alpha or depth that it lacks. */
    public static Format holdingBoth(Format first, Format second) {
        Format format = first.layout().isGray() && !second.layout().isGray() ? second : first;
        if (first.layout().hasAlpha() || second.layout().hasAlpha()) {
            format = Colors.withAlpha(format);
        }
        return format.with(first.depth().bits() >= second.depth().bits() ? first.depth() : second.depth());
    }

    /** One frame: the first picture at {@code t} = 0, and the second at 1. */
    public Result frame(double t, Engine engine) {
        if (!(t >= 0 && t <= 1)) {
            throw new IllegalArgumentException("cross-fade: t must be from 0 to 1, not " + t);
        }
        return tagged(engine.run(graph(t)));
    }

    /** Hands over {@code count} evenly spaced frames in order, from the first picture to the second. A device receives both once. */
    public void frames(int count, Engine engine, Consumer<Result> frames) {
        if (count < 2) {
            throw new IllegalArgumentException("a cross-fade needs at least 2 frames, not " + count);
        }
        engine.runSeries(count, i -> graph(i / (count - 1.0)), result -> frames.accept(tagged(result)));
    }

    private Packed graph(double t) {
        return lower(Canvas.of(from), Canvas.of(to), t).packed();
    }

    /** Adds one frame of a fade between two canvases of one size to their graph. Nothing is computed yet. */
    public static Canvas lower(Canvas from, Canvas to, double t) {
        Format format = holdingBoth(from.format(), to.format());
        Canvas first = from.convert(format);
        Canvas second = to.convert(format);
        if (Mix.accepts(format)) {
            return Canvas.of(new Mix(first.packed(), second.packed(), (float) t));
        }
        Step towards = new Step.Towards(Field.constant((float) t));
        return first.withPremultiplied(Point.of(first.premultiplied(), second.premultiplied(), towards));
    }

    private Result tagged(Result result) {
        return new Result(result.picture().with(from.metadata()), result.report());
    }
}
