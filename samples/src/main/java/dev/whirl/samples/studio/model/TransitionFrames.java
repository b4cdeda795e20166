package dev.whirl.samples.studio.model;

import dev.whirl.op.Canvas;
import dev.whirl.video.ClipInfo;
import dev.whirl.video.Frame;
import dev.whirl.video.FrameSource;
import dev.whirl.video.Ratio;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The frames that the transition tab previews, from the first picture alone to the second alone. */
final class TransitionFrames implements FrameSource {
    private static final Ratio RATE = Ratio.of(30);

    private final Subject.Midway shown;
    private final long count;
    private long next;

    TransitionFrames(Subject.Midway shown, Duration length) {
        this.shown = shown;
        count = RATE.framesIn(length);
    }

    @Override
    public ClipInfo info() {
        return ClipInfo.of(
                        shown.from().width(),
                        shown.from().height(),
                        shown.from().format(),
                        RATE)
                .withCount(count);
    }

    @Override
    public @Nullable Frame next() {
        if (next == count) {
            return null;
        }
        Canvas canvas = new Subject.Midway(shown.from(), shown.to(), shown.style(), next / (count - 1.0)).lower();
        return Frame.of(canvas, RATE.timeOf(next++), RATE.timeOf(1), () -> {});
    }
}
