package dev.whirl.video;

import dev.whirl.CrossFade;
import dev.whirl.Engines;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.op.Canvas;
import dev.whirl.video.flow.Joined;
import dev.whirl.video.sequence.Stills;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;

/**
 * Joins two clips or stills with a transition. The result is a source: write it with {@link Clips#filter} or {@link
 * Clips#stream}, and close it.
 *
 * <p>It has the size, format and rate of the first clip, and the greater of the two depths. The other is fitted between
 * black bars, and the sound is cross-faded.
 *
 * @param overlap how long the transition takes
 * @param hold how long a still shows by itself
 */
public record Join(Transition style, Duration overlap, Duration hold) {
    /** How long a still shows by itself unless told otherwise. */
    public static final int DEFAULT_HOLD_SECONDS = 2;

    /** Two stills make a clip of at most this many pixels, which is what H.264 players manage. */
    private static final int MOST_PIXELS_OF_STILLS = 3840 * 2160;

    public Join {
        if (!overlap.isPositive()) {
            throw new IllegalArgumentException("a transition must last longer than 0 s");
        }
        if (hold.isNegative()) {
            throw new IllegalArgumentException("a still cannot be held for less than 0 s");
        }
    }

    public Join(Transition style, Duration overlap) {
        this(style, overlap, Duration.ofSeconds(DEFAULT_HOLD_SECONDS));
    }

    /**
     * Joins two sources, which closing the result closes.
     *
     * @throws IllegalArgumentException if either is shorter than the transition, the first's length is unknown, or one is
     *     HDR and the other is not
     */
    public FrameSource of(FrameSource first, FrameSource second) {
        return new Joined(first, second, style, overlap, lookOf(first.info(), second.info()));
    }

    /** Opens and joins two files, each a clip or a still. A clip's size and rate go before a still's. */
    public FrameSource open(Path first, Path second, VideoOptions options) throws IOException {
        Clip one = Clips.openOrStill(first, options);
        try {
            Clip other = Clips.openOrStill(second, options);
            try {
                boolean firstMoves = Clips.isClip(first);
                boolean secondMoves = Clips.isClip(second);
                ClipInfo look;
                if (firstMoves && secondMoves) {
                    look = lookOf(one.info(), other.info());
                } else if (firstMoves || secondMoves) {
                    look = (firstMoves ? one : other).info();
                } else {
                    look = lookOfStills(one.info());
                }
                look = look.withRate(options.rate().orElse(look.rate()));
                return new Joined(
                        firstMoves ? one : held(one, look),
                        secondMoves ? other : held(other, look),
                        style,
                        overlap,
                        look);
            } catch (IOException | RuntimeException e) {
                other.close();
                throw e;
            }
        } catch (IOException | RuntimeException e) {
            one.close();
            throw e;
        }
    }

    private static ClipInfo lookOf(ClipInfo first, ClipInfo second) {
        Format one = first.format();
        Format both = CrossFade.holdingBoth(one, second.format());
        return first.withFrames(first.width(), first.height(), one.layout().isYuv() ? one.with(both.depth()) : both);
    }

    /** The first still's shape, with even sides. */
    private static ClipInfo lookOfStills(ClipInfo first) {
        double scale = Math.min(1, Math.sqrt((double) MOST_PIXELS_OF_STILLS / first.width() / first.height()));
        return first.withFrames(even(first.width() * scale), even(first.height() * scale), Format.of(Layout.RGB));
    }

    private static int even(double side) {
        return Math.max(2, (int) side & ~1);
    }

    /** A still fitted once, rather than for each frame. */
    private FrameSource held(Clip still, ClipInfo look) throws IOException {
        try (still) {
            Canvas fitted = Joined.fit(Canvas.of(still.frameAt(Duration.ZERO)), Ratio.ONE, look);
            long frames = look.rate().framesIn(hold) + Math.max(1, look.rate().framesIn(overlap));
            ClipInfo info = ClipInfo.of(look.width(), look.height(), look.format(), look.rate())
                    .with(new Tags(
                            look.tags().pixelAspect(),
                            Tags.UNKNOWN,
                            Tags.UNKNOWN,
                            look.tags().siting(),
                            look.tags().scan()));
            Picture picture = Engines.cpu().run(fitted.packed()).picture();
            return new Stills(info, frames, _ -> picture);
        }
    }
}
