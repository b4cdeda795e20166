package dev.whirl.video.flow;

import dev.whirl.video.ffmpeg.Av;
import java.io.IOException;

/** Loads FFmpeg's libraries on first need, and says what to do when they are missing. */
public final class Natives {
    private Natives() {}

    /** Call this before using any class of {@code dev.whirl.video.ffmpeg}. */
    public static void load() throws IOException {
        try {
            Av.load();
        } catch (LinkageError e) {
            throw new IOException(
                    "FFmpeg's libraries did not load on " + System.getProperty("os.name") + " "
                            + System.getProperty("os.arch") + " ("
                            + String.valueOf(e.getMessage()).lines().findFirst().orElse("")
                            + "); add the org.bytedeco:ffmpeg natives for this platform, or use Y4M",
                    e);
        }
    }
}
