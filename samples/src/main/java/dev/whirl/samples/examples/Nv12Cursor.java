package dev.whirl.samples.examples;

import dev.whirl.Engines;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.op.composite.Layer;
import dev.whirl.op.composite.Overlay;
import dev.whirl.samples.scene.Scene;
import dev.whirl.video.ClipInfo;
import dev.whirl.video.Clips;
import dev.whirl.video.Frame;
import dev.whirl.video.FrameSink;
import dev.whirl.video.Ratio;
import dev.whirl.video.VideoOptions;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.file.Path;

/** Draws a moving cursor in place on pitched NV12 frames in native memory, as a screen recorder would. */
public final class Nv12Cursor {
    private static final int WIDTH = 640;
    private static final int HEIGHT = 360;
    private static final int PITCH = 768;
    private static final int FRAMES = 30;
    private static final Format NV12 = Format.of(Layout.NV12);
    private static final Ratio RATE = Ratio.of(30);

    private Nv12Cursor() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 2) {
            throw new IllegalArgumentException("usage: Nv12Cursor CURSOR OUT");
        }
        Layer cursor = Layer.load(Path.of(args[0]));
        Picture desktop = Picture.of(Scene.clean(WIDTH)).convert(NV12);
        ClipInfo info = ClipInfo.of(WIDTH, HEIGHT, NV12, RATE);
        try (Arena arena = Arena.ofShared();
                FrameSink sink = Clips.create(Path.of(args[1]), info, VideoOptions.DEFAULT)) {
            // A capture API would hand over this memory. Wrapping it copies nothing.
            Picture surface = Picture.wrap(WIDTH, HEIGHT, NV12, arena.allocate(PITCH * HEIGHT * 3L / 2), PITCH);
            for (int i = 0; i < FRAMES; i++) {
                desktop.copyTo(surface);
                // Only the pixels under the cursor are read and written, and it is clipped at the edges.
                new Overlay(cursor, i * WIDTH / FRAMES, i * HEIGHT / FRAMES).applyInPlace(surface, Engines.shared());
                try (Frame frame = Frame.of(surface.copy(), RATE.timeOf(i), RATE.timeOf(1))) {
                    sink.write(frame);
                }
            }
            sink.finish();
        }
    }
}
