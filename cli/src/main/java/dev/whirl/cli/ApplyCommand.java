package dev.whirl.cli;

import dev.whirl.Engine;
import dev.whirl.Pictures;
import dev.whirl.Pipeline;
import dev.whirl.Result;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code whirl apply}. */
@Command(name = "apply", description = "Run a pipeline on a picture, a folder of pictures or a clip.")
final class ApplyCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "IN", description = "A file, a folder, or - for stdin.")
    private String in;

    @Parameters(index = "1", paramLabel = "OUT", description = "A file, a folder, or - for stdout.")
    private String out;

    @Parameters(
            index = "2",
            arity = "0..1",
            paramLabel = "PIPELINE",
            description = "Steps such as bilateral=3:25, or @FILE for saved ones. Without any, IN is only converted.")
    private @Nullable String steps;

    @Option(
            names = {"-f", "--force"},
            description = "Replace an existing output.")
    private boolean force;

    @Mixin
    private EngineFlags engine;

    private final VideoJob video = new VideoJob();

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        Pipeline pipeline = pipeline();
        InputStream stdin = new BufferedInputStream(System.in);
        if (video.handles(in, out, stdin)) {
            video.run(in, out, stdin, pipeline, engine, force, spec.commandLine());
            return 0;
        }
        if (!force && Files.exists(Path.of(out))) {
            throw new FileAlreadyExistsException(out);
        }
        try (Engine opened = engine.open()) {
            Result result = pipeline.run(Pictures.read(Path.of(in)), opened);
            if (engine.verbose()) {
                spec.commandLine().getErr().println(result.report());
            }
            Pictures.write(result.picture(), Path.of(out));
        }
        return 0;
    }

    private Pipeline pipeline() throws IOException {
        if (steps == null) {
            return Pipeline.of();
        }
        return steps.startsWith("@") ? Pipeline.load(Path.of(steps.substring(1))) : Pipeline.parse(steps);
    }
}
