package dev.whirl.samples.studio.model;

import dev.whirl.Picture;
import dev.whirl.ReadOptions;
import dev.whirl.io.Frames;
import dev.whirl.video.Clip;
import dev.whirl.video.Clips;
import dev.whirl.video.Frame;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Reads pictures and frames of clips. It keeps the latest clip open, for scrubbing. */
public final class Loader implements Closeable {
    private record Held(Picture picture, Duration start, Duration end) {}

    private @Nullable Held latest;
    private @Nullable Path openFile;
    private @Nullable Clip open;

    /** A picture, an animation or a clip, at its first frame. */
    public synchronized Source open(Path file) throws IOException {
        close();
        Path absolute = file.toAbsolutePath();
        if (!Clips.isClip(file)) {
            try (Frames frames = Frames.open(file, ReadOptions.DEFAULT)) {
                return new Source(absolute, frames.next().picture(), null, frames.count());
            }
        }
        Clip clip = clip(absolute);
        return new Source(absolute, clip.frameAt(Duration.ZERO), clip.info(), 1);
    }

    /** The frame that shows at a time. The latest is kept, since reading it again would decode from a key frame. */
    public synchronized Picture frameAt(Source source, Duration time) throws IOException {
        Clip clip = clip(source.file());
        if (latest == null || time.compareTo(latest.start()) < 0 || time.compareTo(latest.end()) >= 0) {
            clip.seek(time);
            try (Frame frame = clip.next()) {
                if (frame == null) {
                    throw new IOException(source.name() + " has no frames");
                }
                latest = new Held(
                        frame.picture().copy(), frame.time(), frame.time().plus(frame.length()));
            }
        }
        return latest.picture();
    }

    private Clip clip(Path file) throws IOException {
        if (open == null || !file.equals(openFile)) {
            close();
            open = Clips.open(file);
            openFile = file;
        }
        return open;
    }

    @Override
    public synchronized void close() throws IOException {
        Clip last = open;
        open = null;
        latest = null;
        if (last != null) {
            last.close();
        }
    }
}
