package dev.whirl.video;

import dev.whirl.CrossFade;
import dev.whirl.Engine;
import dev.whirl.Format;
import dev.whirl.Picture;
import dev.whirl.Rgba;
import dev.whirl.graph.Axis;
import dev.whirl.graph.ColorMatrix;
import dev.whirl.graph.Field;
import dev.whirl.graph.Move;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Point;
import dev.whirl.graph.Resample;
import dev.whirl.graph.Step;
import dev.whirl.graph.Taps;
import dev.whirl.op.Canvas;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** The ways in which one picture gives way to another, under the names of FFmpeg's {@code xfade} filter. */
public enum Transition {
    FADE,
    FADEBLACK,
    FADEWHITE,
    DISSOLVE,
    WIPELEFT,
    WIPERIGHT,
    WIPEUP,
    WIPEDOWN,
    SLIDELEFT,
    SLIDERIGHT,
    SLIDEUP,
    SLIDEDOWN,
    CIRCLEOPEN,
    CIRCLECLOSE,
    RADIAL,
    PIXELIZE;

    /** The number of values that {@link Field#noise} takes. */
    private static final int NOISE_LEVELS = 1 << 16;

    /** One frame of this transition as a new picture; see {@link #lower}. */
    public Picture render(Picture from, Picture to, double progress, Engine engine) {
        return engine.run(lower(Canvas.of(from), Canvas.of(to), progress).packed())
                .picture()
                .with(from.metadata());
    }

    /**
     * Adds one frame of this transition to a graph, in a format that {@linkplain CrossFade#holdingBoth holds both}. Progress changes only the graph's
     * numbers, so a device compiles it once.
     *
     * @param progress from 0, which gives {@code from}, to 1, which gives {@code to}
     * @throws IllegalArgumentException if the two differ in size
     */
    public Canvas lower(Canvas from, Canvas to, double progress) {
        if (!(progress >= 0 && progress <= 1)) {
            throw new IllegalArgumentException("the progress of a transition must be from 0 to 1, not " + progress);
        }
        if (from.width() != to.width() || from.height() != to.height()) {
            throw new IllegalArgumentException("a transition needs pictures of one size, not " + from.width() + "x"
                    + from.height() + " and " + to.width() + "x" + to.height() + "; resize one");
        }
        Format format = CrossFade.holdingBoth(from.format(), to.format());
        return between(from.convert(format), to.convert(format), progress);
    }

    private Canvas between(Canvas from, Canvas to, double progress) {
        return switch (this) {
            case FADE -> CrossFade.lower(from, to, progress);
            case FADEBLACK -> through(Rgba.BLACK, from, to, progress);
            case FADEWHITE -> through(Rgba.WHITE, from, to, progress);
            case DISSOLVE ->
                reveal(
                        from,
                        to,
                        new Field(
                                Field.Shape.NOISE,
                                0,
                                0,
                                -NOISE_LEVELS,
                                (float) Math.rint(progress * NOISE_LEVELS),
                                false));
            case WIPELEFT, SLIDELEFT -> sweep(from, to, -1, 0, progress);
            case WIPERIGHT, SLIDERIGHT -> sweep(from, to, 1, 0, progress);
            case WIPEUP, SLIDEUP -> sweep(from, to, 0, -1, progress);
            case WIPEDOWN, SLIDEDOWN -> sweep(from, to, 0, 1, progress);
            case CIRCLEOPEN -> around(from, to, Field.Shape.DISTANCE, -1 / radius(from), 3 * progress - 0.5);
            case CIRCLECLOSE -> around(from, to, Field.Shape.DISTANCE, 1 / radius(from), 3 * progress - 1.5);
            case RADIAL -> around(from, to, Field.Shape.ANGLE, 1, progress * (2 * Math.PI + 1) - Math.PI);
            case PIXELIZE -> pixelize(CrossFade.lower(from, to, progress), progress);
        };
    }

    /** The first picture is gone after a fifth of the time, and the second rises from the colour over the rest. */
    private static Canvas through(Rgba color, Canvas from, Canvas to, double progress) {
        double first = (1 - progress) * (1 - smoothstep(progress / 0.2));
        double second = progress * smoothstep(progress / 0.8);
        List<Float> levels = from.levels(color, true);
        int channels = levels.size();
        double[][] rows = new double[channels][2 * channels + 1];
        for (int c = 0; c < channels; c++) {
            rows[c][c] = first;
            rows[c][channels + c] = second;
            rows[c][2 * channels] = (1 - first - second) * levels.get(c);
        }
        return from.withPremultiplied(
                Point.of(from.premultiplied(), to.premultiplied(), new Step.Linear(ColorMatrix.of(rows))));
    }

    private static double smoothstep(double x) {
        double t = Math.clamp(x, 0, 1);
        return t * t * (3 - 2 * t);
    }

    /** An edge crosses the picture in direction (dx, dy), with the second picture behind it. */
    private Canvas sweep(Canvas from, Canvas to, int dx, int dy, double progress) {
        int side = dx == 0 ? from.height() : from.width();
        int covered = (int) Math.round(progress * side);
        Field behind = new Field(Field.Shape.RAMP, -dx, -dy, 1, dx + dy > 0 ? covered : covered - side + 1, false);
        boolean slides = this == SLIDELEFT || this == SLIDERIGHT || this == SLIDEUP || this == SLIDEDOWN;
        return slides
                ? reveal(
                        shift(from, dx * covered, dy * covered),
                        shift(to, dx * (covered - side), dy * (covered - side)),
                        behind)
                : reveal(from, to, behind);
    }

    private static Canvas shift(Canvas canvas, int right, int down) {
        List<Float> fill = Collections.nCopies(canvas.layout().channels(), 0f);
        return canvas.withPremultiplied(
                new Move(canvas.premultiplied(), canvas.width(), canvas.height(), false, -right, -down, 1, 1, fill));
    }

    private static double radius(Canvas canvas) {
        return Math.hypot(canvas.width(), canvas.height()) / 2;
    }

    /** A soft edge whose shape is measured from the middle of the picture. */
    private static Canvas around(Canvas from, Canvas to, Field.Shape shape, double gain, double offset) {
        return reveal(
                from,
                to,
                new Field(
                        shape, (from.width() - 1) / 2f, (from.height() - 1) / 2f, (float) gain, (float) offset, true));
    }

    private static Canvas reveal(Canvas from, Canvas to, Field weight) {
        return from.withPremultiplied(Point.of(from.premultiplied(), to.premultiplied(), new Step.Towards(weight)));
    }

    /** Squares that grow to a twentieth of the shorter side halfway, each with the colour of its middle. */
    private static Canvas pixelize(Canvas canvas, double progress) {
        double growth = 2 * Math.min(progress, 1 - progress);
        int square = (int) Math.max(1, Math.round(growth * Math.min(canvas.width(), canvas.height()) / 20));
        Planes rows = new Resample(canvas.straight(), Axis.Y, middles(canvas.height(), square));
        return canvas.withStraight(new Resample(rows, Axis.X, middles(canvas.width(), square)));
    }

    private static Taps middles(int length, int square) {
        double[] whole = {1};
        return Taps.of(length, length, i -> i / square * square + square / 2, _ -> whole);
    }

    /** The name in lower case, as the command line takes it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
