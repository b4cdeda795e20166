package dev.whirl.samples.studio.model;

import dev.whirl.Engine;
import dev.whirl.Metadata;
import dev.whirl.Picture;
import dev.whirl.Result;
import dev.whirl.op.Canvas;
import dev.whirl.op.geometry.Cover;
import dev.whirl.video.Transition;
import org.jspecify.annotations.Nullable;

/** A picture that has yet to be computed, for the preview and for saving alike. Equal subjects give equal pixels. */
public interface Subject {
    /** The picture at full size. */
    Canvas lower();

    Metadata metadata();

    /** What it was made from, for the left of the divider. */
    default @Nullable Picture before() {
        return null;
    }

    default Result compute(Engine engine) {
        Result result = engine.run(lower().packed());
        return new Result(result.picture().with(metadata()), result.report());
    }

    /** A picture through a chain. */
    record Filtered(Picture before, Chain chain) implements Subject {
        @Override
        public Canvas lower() {
            return chain.pipeline().lower(Canvas.of(before));
        }

        @Override
        public Metadata metadata() {
            return before.metadata();
        }
    }

    /** One frame of a transition; the second picture is scaled and cropped to cover the first. */
    record Midway(Picture from, Picture to, Transition style, double progress) implements Subject {
        @Override
        public Canvas lower() {
            Canvas next = Canvas.of(to);
            boolean fits = to.bounds().equals(from.bounds());
            return style.lower(
                    Canvas.of(from), fits ? next : new Cover(from.width(), from.height()).lower(next), progress);
        }

        @Override
        public Metadata metadata() {
            return from.metadata();
        }
    }
}
