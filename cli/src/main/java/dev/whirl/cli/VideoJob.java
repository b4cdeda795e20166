package dev.whirl.cli;

import dev.whirl.Pipeline;
import dev.whirl.video.Clips;
import dev.whirl.video.FrameSource;
import dev.whirl.video.VideoOptions;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The part of {@code whirl apply} that deals with clips. */
@Command
final class VideoJob {
    @Mixin
    private VideoFlags flags;

    /**
     * Whether IN and OUT, as typed, name a clip or a numbered sequence. This loads no native code.
     *
     * @param stdin supports mark and reset, and is left where it was
     */
    boolean handles(String in, String out, InputStream stdin) throws IOException {
        if (!in.equals(VideoFlags.PIPE)) {
            return Clips.isClip(Path.of(in)) || (Clips.isClipName(Path.of(out)) && !Files.isDirectory(Path.of(out)));
        }
        return Clips.isClipName(Path.of(out)) || Clips.isClip(stdin);
    }

    void run(
            String in,
            String out,
            InputStream stdin,
            Pipeline pipeline,
            EngineFlags engine,
            boolean force,
            CommandLine command)
            throws IOException {
        VideoOptions options = flags.options(force);
        try (FrameSource source = open(in, stdin, options)) {
            VideoFlags.write(source, out, pipeline, options, engine, command);
        }
    }

    private static FrameSource open(String in, InputStream stdin, VideoOptions options) throws IOException {
        if (in.equals(VideoFlags.PIPE)) {
            return Clips.readY4m(stdin, options);
        }
        Path file = Path.of(in);
        boolean namedPipe = Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file);
        return namedPipe ? Clips.readY4m(Files.newInputStream(file), options) : Clips.openOrStill(file, options);
    }
}
