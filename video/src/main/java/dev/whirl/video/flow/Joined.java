package dev.whirl.video.flow;

import dev.whirl.Rgba;
import dev.whirl.op.Canvas;
import dev.whirl.op.geometry.Pad;
import dev.whirl.op.geometry.Resize;
import dev.whirl.video.ClipInfo;
import dev.whirl.video.Frame;
import dev.whirl.video.FrameSource;
import dev.whirl.video.Ratio;
import dev.whirl.video.Soundtrack;
import dev.whirl.video.Tags;
import dev.whirl.video.Transition;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** One source running into another through a transition, with both brought to one size, format and rate. */
public final class Joined implements FrameSource {
    private final FrameSource first;
    private final FrameSource second;
    private final List<FrameSource> originals;
    private final Transition style;
    private final ClipInfo info;
    /** The index of the frame at which the second source begins. */
    private final long start;

    private final long overlap;
    private final Held outgoing = new Held();
    private final Held incoming = new Held();
    private long index;

    /** A source's latest frame, which stands in if the source ends a little before its stated time. */
    private static final class Held {
        private @Nullable Frame frame;

        Frame advance(FrameSource source, Duration time, Duration length) throws IOException {
            Frame next = source.next();
            if (next != null) {
                release();
                frame = next;
            }
            if (frame == null) {
                throw new IOException("a clip to be joined has no frames");
            }
            return frame.share(time, length);
        }

        void release() {
            if (frame != null) {
                frame.close();
            }
        }
    }

    /**
     * Joins two sources, which closing the result closes.
     *
     * @param look gives the result its size, format, rate and tags
     */
    public Joined(FrameSource first, FrameSource second, Transition style, Duration length, ClipInfo look) {

        Tags one = first.info().tags();
        Tags other = second.info().tags();
        if ((one.isHdr() || other.isHdr()) && one.transfer() != other.transfer()) {
            throw new IllegalArgumentException(
                    "cannot join " + curve(one) + " with " + curve(other) + "; convert one to match the other");
        }
        Ratio rate = look.rate();
        this.first = new Retimed(first, rate);
        this.second = new Retimed(second, rate);
        this.originals = List.of(first, second);
        this.style = style;
        this.overlap = Math.max(1, rate.framesIn(length));
        this.start = frames(this.first, "first", length)
                        .orElseThrow(
                                () -> new IllegalArgumentException(
                                        "the first clip does not say how long it is; write it to a new file with whirl apply, and join that"))
                - overlap;
        Soundtrack sound = new Soundtrack.CrossFaded(
                first.info().sound(), second.info().sound(), rate.timeOf(start), rate.timeOf(overlap));
        ClipInfo endless = ClipInfo.of(look.width(), look.height(), look.format(), rate)
                .with(look.tags())
                .with(sound);
        OptionalLong rest = frames(this.second, "second", length);
        this.info = rest.isPresent() ? endless.withCount(start + rest.getAsLong()) : endless;
    }

    private static String curve(Tags tags) {
        return !tags.isHdr() ? "SDR" : tags.transfer() == Tags.PQ ? "HDR (PQ)" : "HDR (HLG)";
    }

    private OptionalLong frames(FrameSource source, String which, Duration length) {
        OptionalLong frames = source.info().frames();
        if (frames.orElse(overlap) < overlap) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "the transition takes %.2f s but the %s clip lasts %.2f s; make it shorter",
                    length.toMillis() / 1e3,
                    which,
                    frames.getAsLong() / source.info().rate().value()));
        }
        return frames;
    }

    @Override
    public ClipInfo info() {
        return info;
    }

    @Override
    public @Nullable Frame next() throws IOException {
        Duration time = info.rate().timeOf(index);
        Duration length = info.rate().timeOf(1);
        long step = index++ - start;
        if (step < 0) {
            return fitted(outgoing.advance(first, time, length), first, time);
        }
        if (step >= overlap) {
            Frame frame = second.next();
            return frame == null ? null : fitted(frame, second, time);
        }
        try (Frame from = fitted(outgoing.advance(first, time, length), first, time);
                Frame to = fitted(incoming.advance(second, time, length), second, time)) {
            Canvas mixed = style.lower(from.canvas(), to.canvas(), (double) step / overlap);
            List<Frame> parts = List.of(from.share(time, length), to.share(time, length));
            return Frame.of(mixed, time, length, () -> parts.forEach(Frame::close));
        }
    }

    private Frame fitted(Frame frame, FrameSource source, Duration time) {
        return Frame.of(
                fit(frame.canvas(), source.info().tags().pixelAspect(), info), time, frame.length(), frame::close);
    }

    /** A picture as large as fits a clip's frame with its shape kept, between black bars. */
    public static Canvas fit(Canvas picture, Ratio pixelAspect, ClipInfo clip) {
        double shape = pixelAspect.value() / clip.tags().pixelAspect().value() * picture.width() / picture.height();
        int width = side(clip.height() * shape, clip.width());
        int height = side(clip.width() / shape, clip.height());
        Canvas scaled = new Resize(width, height).lower(picture).convert(clip.format());
        if (width == clip.width() && height == clip.height()) {
            return scaled;
        }
        OptionalInt x = OptionalInt.of((clip.width() - width) / 4 * 2);
        OptionalInt y = OptionalInt.of((clip.height() - height) / 4 * 2);
        return new Pad(clip.width(), clip.height(), x, y, Rgba.BLACK).lower(scaled);
    }

    /** Even, so that the bars take no chroma from the picture; and the whole side if the bars would be hairlines. */
    private static int side(double exact, int limit) {
        return exact > limit - 2 ? limit : (int) Math.max(2, 2 * Math.round(exact / 2));
    }

    @Override
    public void close() throws IOException {
        outgoing.release();
        incoming.release();
        first.close();
        second.close();
        try {
            originals.getFirst().close();
        } finally {
            originals.getLast().close();
        }
    }
}
