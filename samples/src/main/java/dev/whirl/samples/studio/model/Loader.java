package dev.whirl.samples.studio.model;

import dev.whirl.Picture;
import dev.whirl.ReadOptions;
import dev.whirl.io.Frames;
import dev.whirl.video.Clip;
import dev.whirl.video.Clips;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Reads pictures and frames of clips. It keeps the latest clip open, for scrubbing. */
public final class Loader implements Closeable {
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

    public synchronized Picture frameAt(Source source, Duration time) throws IOException {
        return clip(source.file()).frameAt(time);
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
        if (last != null) {
            last.close();
        }
    }
}
