package dev.whirl.video;

import dev.whirl.Format;
import dev.whirl.Picture;
import dev.whirl.Pipeline;
import dev.whirl.YuvMatrix;
import dev.whirl.op.Canvas;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What is known of a clip before its frames are read.
 *
 * @param width of the frames as delivered, which is upright
 * @param rate frames a second; where that varies, the nominal rate
 * @param clock ticks a second of a clock on which every frame's time is whole
 * @param duration when the last frame ends; unknown in a pipe
 * @param frames how many frames there are, where the file says
 */
public record ClipInfo(
        int width,
        int height,
        Format format,
        Ratio rate,
        int clock,
        Optional<Duration> duration,
        OptionalLong frames,
        Tags tags,
        Soundtrack sound) {

    /** The most pixels in a frame: enough for 16K video. */
    public static final int MAX_PIXELS = 1 << 27;

    private static final int COARSEST_CLOCK = 10_000;

    public ClipInfo {
        Picture.checkSize(width, height, format);
        if ((long) width * height > MAX_PIXELS) {
            throw new IllegalArgumentException(
                    "a frame has at most " + MAX_PIXELS + " pixels, not " + width + "x" + height);
        }
        if (clock < 1) {
            throw new IllegalArgumentException("a clock must tick at least once a second, not " + clock + " times");
        }
    }

    /** A silent clip of unknown length, with no tags. */
    public static ClipInfo of(int width, int height, Format format, Ratio rate) {
        return new ClipInfo(
                width,
                height,
                format,
                rate,
                clockFor(rate),
                Optional.empty(),
                OptionalLong.empty(),
                Tags.NONE,
                Soundtrack.NONE);
    }

    private static int clockFor(Ratio rate) {
        return rate.numerator() * Math.ceilDiv(COARSEST_CLOCK, rate.numerator());
    }

    /** The matrix that players assume for untagged frames: BT.709 from 720p up, and BT.601 below. */
    public static YuvMatrix usualMatrix(int width, int height) {
        return width >= 1280 || height > 576 ? YuvMatrix.BT709 : YuvMatrix.BT601;
    }

    /**
     * This clip as a pipeline leaves it. Nothing is computed.
     *
     * @throws IllegalArgumentException if the pipeline cannot apply to frames of this size or format
     */
    public ClipInfo after(Pipeline pipeline) {
        Canvas result = pipeline.lower(Canvas.of(Picture.allocate(width, height, format)));
        return withFrames(result.width(), result.height(), result.format());
    }

    public ClipInfo withFrames(int newWidth, int newHeight, Format newFormat) {
        return new ClipInfo(newWidth, newHeight, newFormat, rate, clock, duration, frames, tags, sound);
    }

    /** This clip at a steady rate, for as near to the same time as whole frames come. */
    public ClipInfo withRate(Ratio steady) {
        ClipInfo retimed = new ClipInfo(
                width, height, format, steady, clockFor(steady), duration, OptionalLong.empty(), tags, sound);
        return duration.map(time -> retimed.withCount(Math.max(1, steady.framesIn(time))))
                .orElse(retimed);
    }

    /** This clip with a known number of frames at its rate. */
    public ClipInfo withCount(long count) {
        return new ClipInfo(
                width,
                height,
                format,
                rate,
                clock,
                Optional.of(rate.timeOf(count)),
                OptionalLong.of(count),
                tags,
                sound);
    }

    public ClipInfo with(Tags other) {
        return new ClipInfo(width, height, format, rate, clock, duration, frames, other, sound);
    }

    public ClipInfo with(Soundtrack other) {
        return new ClipInfo(width, height, format, rate, clock, duration, frames, tags, other);
    }

    /** The number of frames, or else an estimate from the duration. */
    public OptionalLong expectedFrames() {
        return frames.isPresent() ? frames : withRate(rate).frames();
    }
}
