package dev.whirl.cli;

import dev.whirl.Engine;
import dev.whirl.EngineKind;
import dev.whirl.EngineOptions;
import dev.whirl.Engines;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose an engine, shared by every command that computes. */
final class EngineFlags {
    @Option(names = "--engine", paramLabel = "auto|cpu|tornado", description = "The engine; by default auto.")
    private EngineKind kind = EngineKind.AUTO;

    @Option(names = "--device", paramLabel = "ID", description = "A device that 'whirl devices' lists, such as 0:0.")
    private @Nullable String device;

    @Option(
            names = {"-v", "--verbose"},
            description = "Say on stderr what ran, and its kernel and total time.")
    private boolean verbose;

    boolean verbose() {
        return verbose;
    }

    EngineOptions options() {
        return EngineOptions.of(kind).withDevice(device).withProfile(verbose);
    }

    Engine open() {
        return Engines.open(options());
    }
}
