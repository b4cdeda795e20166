package dev.whirl.samples.studio.model;

import dev.whirl.Engine;
import dev.whirl.Engines;
import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.Result;
import dev.whirl.op.Canvas;
import dev.whirl.op.geometry.Crop;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Computes frames. The subject is always computed at full size and only then reduced, so the preview shows what saving
 * gives. For one thread.
 */
public final class Preview {
    private final Memo<Result> result = new Memo<>();
    private final Memo<Plate> before = new Memo<>();

    /** The whole result. It is kept, so that a change of zoom does not compute it again. */
    public Shot whole(Subject subject, Engine engine, Viewport viewport) {
        Result computed = result.get(List.of(subject, engine), () -> subject.compute(engine));
        Picture picture = computed.picture();
        Viewport view = viewport.showing(picture.width(), picture.height());
        return new Shot(
                picture.width(),
                picture.height(),
                picture.format(),
                plate(picture, view),
                before(subject, view),
                computed.report());
    }

    /**
     * Only the pixels that can be seen, as one graph: a frame of a drag.
     *
     * @param divider the share of the visible picture, from the left, that the original hides
     */
    public Shot visible(Subject subject, Engine engine, Viewport viewport, double divider) {
        Canvas full = subject.lower();
        Viewport view = viewport.showing(full.width(), full.height());
        Plate original = before(subject, view);
        Canvas copy = Plate.forScreen(Plate.reduced(full, view.placed()), subject.metadata());
        Rect part = view.pixelsIn(view.rightOf(original == null ? 0 : divider), copy.width(), copy.height());
        Result computed = engine.run(new Crop(part).lower(copy).packed());
        Plate after = Plate.of(computed.picture().with(subject.metadata()), part, copy);
        return new Shot(full.width(), full.height(), full.format(), after, original, computed.report());
    }

    private @Nullable Plate before(Subject subject, Viewport view) {
        Picture original = subject.before();
        if (original == null || !sameShape(original, view)) {
            return null;
        }
        int shownWidth = Math.min(original.width(), view.placed().width());
        return before.get(List.of(original, shownWidth), () -> plate(original, view));
    }

    /** Whether the result's size is the original's scaled, give or take the rounding of a side. */
    private static boolean sameShape(Picture original, Viewport view) {
        long difference = (long) original.width() * view.height() - (long) original.height() * view.width();
        return Math.abs(difference) <= Math.max(original.width(), original.height());
    }

    private static Plate plate(Picture picture, Viewport view) {
        Canvas copy = Plate.forScreen(Plate.reduced(Canvas.of(picture), view.placed()), picture.metadata());
        Picture pixels = Engines.cpu().run(copy.packed()).picture().with(picture.metadata());
        return Plate.of(pixels, pixels.bounds(), copy);
    }

    /** The latest value and its key. The old value is let go before the next is computed, since both can be large. */
    private static final class Memo<T> {
        private List<?> key = List.of();
        private @Nullable T value;

        T get(List<?> wanted, Supplier<T> compute) {
            if (value == null || !wanted.equals(key)) {
                value = null;
                key = wanted;
                value = compute.get();
            }
            return value;
        }
    }
}
