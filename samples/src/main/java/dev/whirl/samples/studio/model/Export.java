package dev.whirl.samples.studio.model;

import dev.whirl.Engine;
import dev.whirl.Picture;
import dev.whirl.Pictures;
import dev.whirl.Pipeline;
import dev.whirl.Result;
import dev.whirl.engine.Workers;
import dev.whirl.video.Clip;
import dev.whirl.video.Clips;
import dev.whirl.video.FrameSource;
import dev.whirl.video.ProgressListener;
import dev.whirl.video.VideoOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Writes one file, whole or not at all. An interrupt cancels it. */
public interface Export {
    /** Hears how far an export is, on the export's own thread. */
    interface Listener {
        /** Says what is being done; {@code share} is from 0 to 1, or negative if unknown. */
        void at(String stage, double share);
    }

    /** Writes the file, and returns a line for each thing that it could not hold. */
    List<String> write(Path file, Supplier<Engine> engine, Listener listener) throws IOException;

    /** A picture at full size, in the format that the file's extension names. */
    static Export picture(Function<Engine, Result> compute) {
        return (file, engine, listener) -> {
            listener.at("Computing the picture at full size", -1);
            Picture picture = compute.apply(engine.get()).picture();
            listener.at("Writing " + picture.width() + " × " + picture.height() + " pixels", -1);
            Workers.checkInterrupt(Thread.currentThread());
            Pictures.write(picture, file);
            return List.of();
        };
    }

    /** A still or a whole clip through a chain. A clip saved under the name of a picture gives its current frame. */
    static Export of(Source source, Chain chain) {
        return (file, engine, listener) -> {
            if (source.clip() != null
                    && Files.exists(file)
                    && Files.exists(source.file())
                    && Files.isSameFile(file, source.file())) {
                throw new IllegalArgumentException(
                        source.name() + " is the clip that is open; save under another name");
            }
            if (source.clip() != null && Clips.isClipName(file)) {
                try (Clip frames = Clips.open(source.file())) {
                    return clip(frames, chain.pipeline()).write(file, engine, listener);
                }
            }
            return picture(new Subject.Filtered(source.picture(), chain)::compute)
                    .write(file, engine, listener);
        };
    }

    static Export of(Pipeline pipeline) {
        return (file, _, _) -> {
            pipeline.save(file);
            return List.of();
        };
    }

    /** A whole transition as a clip or, under the name of a picture, the frame that shows. */
    static Export of(Subject.Midway shown, Duration length) {
        return (file, engine, listener) -> Clips.isClipName(file)
                ? clip(new TransitionFrames(shown, length), Pipeline.of()).write(file, engine, listener)
                : picture(shown::compute).write(file, engine, listener);
    }

    private static Export clip(FrameSource frames, Pipeline pipeline) {
        return (file, engine, listener) -> Clips.filter(
                        frames, file, pipeline, engine.get(), VideoOptions.DEFAULT.withReplace(true), frames(listener))
                .omissions();
    }

    private static ProgressListener frames(Listener listener) {
        return (done, expected) -> {
            long all = Math.max(done, expected.orElse(0));
            listener.at(
                    "Frame " + done + (expected.isPresent() ? " of " + all : ""),
                    expected.isPresent() ? (double) done / all : -1);
        };
    }
}
