package dev.whirl.cli;

import dev.whirl.samples.studio.Studio;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code whirl studio}. */
@Command(name = "studio", description = "Build a pipeline in a window, with a live preview.")
final class StudioCommand implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A picture or a clip; by default a sample scene.")
    private @Nullable Path file;

    @Mixin
    private EngineFlags engine;

    @Override
    public Integer call() throws IOException, InterruptedException, ExecutionException {
        Studio.run(file, engine.options(), Failures::describe);
        return 0;
    }
}
