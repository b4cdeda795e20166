package dev.whirl.samples.examples;

import dev.whirl.Engines;
import dev.whirl.Pipeline;
import dev.whirl.op.composite.Layer;
import dev.whirl.op.composite.Overlay;
import dev.whirl.op.geometry.Anchor;
import dev.whirl.video.Clips;
import dev.whirl.video.ProgressListener;
import dev.whirl.video.Summary;
import dev.whirl.video.VideoOptions;
import java.io.IOException;
import java.nio.file.Path;

/** Puts a logo in the corner of a clip. The frames stay in YUV, and the sound is copied. */
public final class Watermark {
    private Watermark() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 3) {
            throw new IllegalArgumentException("usage: Watermark IN LOGO OUT");
        }
        Overlay logo = new Overlay(Layer.load(Path.of(args[1])), 16, 16, Anchor.BOTTOM_RIGHT, 0.8);
        Summary summary = Clips.filter(
                Path.of(args[0]),
                Path.of(args[2]),
                Pipeline.of(logo),
                Engines.shared(),
                VideoOptions.DEFAULT,
                ProgressListener.NONE);
        System.out.println(summary.frames() + " frames");
        summary.omissions().forEach(System.err::println);
    }
}
