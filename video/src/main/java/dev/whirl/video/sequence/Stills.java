package dev.whirl.video.sequence;

import dev.whirl.Picture;
import dev.whirl.op.Canvas;
import dev.whirl.video.Clip;
import dev.whirl.video.ClipInfo;
import dev.whirl.video.Frame;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A clip whose frames are pictures fetched by index. */
public final class Stills implements Clip {
    /** Fetches the picture of a frame. */
    @FunctionalInterface
    public interface Fetcher {
        Picture fetch(long index) throws IOException;
    }

    private final ClipInfo info;
    private final long count;
    private final Fetcher pictures;
    private long index;

    public Stills(ClipInfo info, long count, Fetcher pictures) {
        if (count < 1) {
            throw new IllegalArgumentException("a clip needs at least one frame, not " + count);
        }
        this.info = info.withCount(count);
        this.count = count;
        this.pictures = pictures;
    }

    @Override
    public ClipInfo info() {
        return info;
    }

    @Override
    public @Nullable Frame next() throws IOException {
        if (index == count) {
            return null;
        }
        Picture picture = pictures.fetch(index);
        return Frame.of(
                Canvas.of(picture).convert(info.format()),
                info.rate().timeOf(index++),
                info.rate().timeOf(1),
                () -> {});
    }

    @Override
    public void seek(Duration time) {
        index = Math.clamp(info.rate().indexAt(time), 0, count - 1);
    }
}
