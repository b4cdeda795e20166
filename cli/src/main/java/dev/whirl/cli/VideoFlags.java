package dev.whirl.cli;

import dev.whirl.Engine;
import dev.whirl.Pipeline;
import dev.whirl.YuvMatrix;
import dev.whirl.video.Clips;
import dev.whirl.video.FrameSink;
import dev.whirl.video.FrameSource;
import dev.whirl.video.Ratio;
import dev.whirl.video.Summary;
import dev.whirl.video.VideoOptions;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options for reading and writing clips, and the writing itself, shared by {@code apply} and {@code transition}. */
final class VideoFlags {
    /** Stands for stdin or stdout. */
    static final String PIPE = "-";

    @Option(
            names = "--codec",
            paramLabel = "NAME",
            description = "For a clip: h264, hevc, av1, vp9, prores, ffv1, or any FFmpeg encoder's name.")
    private @Nullable String codec;

    @Option(
            names = "--video-quality",
            paramLabel = "1..100",
            description =
                    "For a clip; by default " + VideoOptions.DEFAULT_QUALITY + ", which looks the same as the source.")
    private int quality = VideoOptions.DEFAULT_QUALITY;

    @Option(
            names = "--encoder-option",
            paramLabel = "KEY=VALUE",
            description = "An FFmpeg option for the video encoder, such as b=5M; may be repeated.")
    private Map<String, String> encoderOptions = new HashMap<>();

    @Option(
            names = "--rate",
            paramLabel = "FPS",
            description = "The frame rate, such as 25 or 30000/1001. A clip drops or repeats frames to reach it.")
    private @Nullable String rate;

    @Option(
            names = "--matrix",
            paramLabel = "bt601|bt709|bt2020",
            description = "The matrix of a clip's YUV, where its tag is missing or wrong.")
    private @Nullable YuvMatrix matrix;

    VideoOptions options(boolean force) {
        return new VideoOptions(
                Optional.ofNullable(codec),
                quality,
                encoderOptions,
                Optional.ofNullable(rate).map(Ratio::parse),
                Optional.ofNullable(matrix),
                force);
    }

    /** Runs a source through a pipeline into OUT, with a progress bar. */
    static void write(
            FrameSource source,
            String out,
            Pipeline pipeline,
            VideoOptions options,
            EngineFlags flags,
            CommandLine command)
            throws IOException {
        boolean piped = out.equals(PIPE);
        try (FrameSource frames = piped
                        ? Clips.steady(
                                source, options.rate().orElse(source.info().rate()))
                        : Clips.timedFor(Path.of(out), source, options);
                Engine engine = flags.open();
                FrameSink sink = piped
                        ? Clips.writeY4m(
                                new FileOutputStream(FileDescriptor.out),
                                frames.info().after(pipeline),
                                options)
                        : Clips.create(Path.of(out), frames.info().after(pipeline), options);
                Progress bar = Progress.start(
                        command, "frames", frames.info().expectedFrames().orElse(0))) {
            Summary summary = Clips.stream(frames, pipeline, engine, sink, (_, _) -> bar.step());
            summary.omissions().forEach(omission -> bar.println("whirl: " + omission));
            if (flags.verbose()) {
                double seconds = summary.time().toNanos() / 1e9;
                bar.println(String.format(
                        Locale.ROOT,
                        "%d frames as %s in %.2f s, %.1f a second",
                        summary.frames(),
                        sink,
                        seconds,
                        summary.frames() / seconds));
                summary.lastRun().ifPresent(report -> bar.println("last frame: " + report));
            }
        }
    }
}
