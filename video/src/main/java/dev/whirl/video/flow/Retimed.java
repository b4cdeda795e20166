package dev.whirl.video.flow;

import dev.whirl.video.ClipInfo;
import dev.whirl.video.Frame;
import dev.whirl.video.FrameSource;
import dev.whirl.video.Ratio;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A source at a steady rate: each of its frames is the one that the original shows halfway through it. */
public final class Retimed implements FrameSource {
    /** A longer wait for the next frame is taken for damage, since filling it could take for ever. */
    public static final Duration LONGEST_GAP = Duration.ofHours(1);

    private final FrameSource source;
    private final ClipInfo info;
    private @Nullable Frame showing;
    private @Nullable Frame coming;
    private long index;

    /** Closing the result gives back the frames that it holds, and leaves {@code source} open. */
    public Retimed(FrameSource source, Ratio rate) {
        this.source = source;
        this.info = source.info().withRate(rate);
    }

    @Override
    public ClipInfo info() {
        return info;
    }

    @Override
    public @Nullable Frame next() throws IOException {
        Duration time = info.rate().timeOf(index);
        Duration length = info.rate().timeOf(index + 1).minus(time);
        // Just short of the middle, so that halving a rate takes the same frame of each pair however times were
        // rounded.
        Duration middle = time.plus(length.multipliedBy(45).dividedBy(100));
        if (index == 0) {
            coming = source.next();
        }
        while (coming != null && (showing == null || coming.time().compareTo(middle) <= 0)) {
            if (showing != null) {
                showing.close();
            }
            showing = coming;
            coming = source.next();
        }
        if (showing == null) {
            return null;
        }
        Duration until = coming == null ? showing.time().plus(showing.length()) : coming.time();
        if (until.minus(time).compareTo(LONGEST_GAP) > 0) {
            throw new IOException("a frame lasts for more than an hour, so the clip's times are probably damaged");
        }
        if (index > 0 && until.compareTo(middle) <= 0) {
            return null;
        }
        index++;
        return showing.share(time, length);
    }

    @Override
    public void close() {
        Stream.of(showing, coming).filter(Objects::nonNull).forEach(Frame::close);
    }
}
