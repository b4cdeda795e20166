package dev.whirl.samples.studio.model;

import dev.whirl.Engine;
import dev.whirl.Picture;
import dev.whirl.Pipeline;
import dev.whirl.ReadOptions;
import dev.whirl.Result;
import dev.whirl.WriteOptions;
import dev.whirl.io.FileFormat;
import dev.whirl.io.Frames;
import dev.whirl.video.Clip;
import dev.whirl.video.Clips;
import dev.whirl.video.FrameSource;
import dev.whirl.video.VideoOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** Everything that the studio saves. The file's extension names the format. */
public final class Exports {
    private Exports() {}

    /** One picture at full size. */
    public static Export picture(Function<Engine, Result> compute) {
        return (file, engine, listener) -> {
            FileFormat format = FileFormat.of(file);
            listener.at("Computing the picture at full size", -1);
            Picture picture = compute.apply(engine.get()).picture();
            listener.at("Writing " + picture.width() + " × " + picture.height() + " pixels", -1);
            Frames.of(picture).write(file, format, WriteOptions.DEFAULT);
            return List.of();
        };
    }

    /** Every frame of a source through a chain or, in a format that holds one picture, the frame that shows. */
    public static Export of(Source source, Chain chain) {
        return (file, engine, listener) -> {
            if (!source.isStill()
                    && Files.exists(file)
                    && Files.exists(source.file())
                    && Files.isSameFile(file, source.file())) {
                throw new IllegalArgumentException(
                        "frames are still read from " + source.name() + "; save under another name");
            }
            if (source.clip() != null && Clips.isClipName(file)) {
                try (Clip frames = Clips.open(source.file())) {
                    return clip(frames, chain.pipeline()).write(file, engine, listener);
                }
            }
            if (source.pages() > 1 && List.of(FileFormat.GIF, FileFormat.TIFF).contains(FileFormat.of(file))) {
                return pages(source.file(), chain.pipeline()).write(file, engine, listener);
            }
            picture(new Subject.Filtered(source.picture(), chain)::compute).write(file, engine, listener);
            return source.isStill() ? List.of() : List.of("only the frame that shows is in " + file.getFileName());
        };
    }

    public static Export of(Pipeline pipeline) {
        return (file, _, _) -> {
            pipeline.save(file);
            return List.of();
        };
    }

    /** A whole transition as a clip or, under the name of a picture, the frame that shows. */
    public static Export of(Subject.Midway shown, Duration length) {
        return (file, engine, listener) -> Clips.isClipName(file)
                ? clip(new TransitionFrames(shown, length), Pipeline.of()).write(file, engine, listener)
                : picture(shown::compute).write(file, engine, listener);
    }

    private static Export clip(FrameSource frames, Pipeline pipeline) {
        VideoOptions options = VideoOptions.DEFAULT.withReplace(true);
        return (file, engine, listener) -> Clips.filter(
                        frames,
                        file,
                        pipeline,
                        engine.get(),
                        options,
                        (done, all) -> count(listener, done, all.orElse(0)))
                .omissions();
    }

    private static Export pages(Path in, Pipeline pipeline) {
        return (file, engine, listener) -> {
            AtomicInteger done = new AtomicInteger();
            try (Frames frames = Frames.open(in, ReadOptions.DEFAULT)) {
                frames.map(page -> {
                            count(listener, done.incrementAndGet(), frames.count());
                            return pipeline.run(page, engine.get()).picture();
                        })
                        .write(file, WriteOptions.DEFAULT);
            }
            return List.of();
        };
    }

    /** The total may be an estimate that falls short, or 0 if it is unknown. */
    private static void count(Export.Listener listener, long done, long all) {
        listener.at("Frame " + done + (done <= all ? " of " + all : ""), done <= all ? (double) done / all : -1);
    }
}
