package dev.whirl.cli;

import dev.whirl.Pipeline;
import dev.whirl.video.FrameSource;
import dev.whirl.video.Join;
import dev.whirl.video.Transition;
import dev.whirl.video.VideoOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code whirl transition}. */
@Command(name = "transition", description = "Join two clips or stills with a transition, cross-fading their sound.")
final class TransitionCommand implements Callable<Integer> {
    private static final int LONGEST_SECONDS = 24 * 60 * 60;

    @Parameters(index = "0", paramLabel = "A", description = "The first clip or still.")
    private Path first;

    @Parameters(index = "1", paramLabel = "B", description = "The second.")
    private Path second;

    @Parameters(
            index = "2",
            paramLabel = "OUT",
            description = "A clip, numbered pictures such as %%04d.png, or - for Y4M on stdout.")
    private String out;

    @Option(names = "--style", paramLabel = "NAME", description = "One of ${COMPLETION-CANDIDATES}; by default fade.")
    private Transition style = Transition.FADE;

    @Option(names = "--duration", paramLabel = "SECONDS", description = "How long the transition takes; by default 1.")
    private double duration = 1;

    @Option(
            names = "--hold",
            paramLabel = "SECONDS",
            description = "How long a still shows by itself; by default " + Join.DEFAULT_HOLD_SECONDS + ".")
    private double hold = Join.DEFAULT_HOLD_SECONDS;

    @Mixin
    private ForceFlag force;

    @Mixin
    private VideoFlags video;

    @Mixin
    private EngineFlags engine;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        if (Stream.of(first, second).anyMatch(Path.of(VideoFlags.PIPE)::equals)) {
            throw new IllegalArgumentException("a transition cannot read stdin; save the clip to a file first");
        }
        VideoOptions options = video.options(force.given());
        Join join = new Join(style, time("--duration", duration), time("--hold", hold));
        try (FrameSource joined = join.open(first, second, options)) {
            VideoFlags.write(joined, out, Pipeline.of(), options, engine, spec.commandLine());
        }
        return 0;
    }

    private static Duration time(String option, double seconds) {
        if (!(seconds >= 0 && seconds <= LONGEST_SECONDS)) {
            throw new IllegalArgumentException(
                    option + " must be from 0 to " + LONGEST_SECONDS + " seconds, not " + seconds);
        }
        return Duration.ofNanos(Math.round(seconds * 1e9));
    }
}
