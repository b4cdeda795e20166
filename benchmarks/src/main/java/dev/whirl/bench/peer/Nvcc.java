package dev.whirl.bench.peer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Builds the benchmark's CUDA sources. */
public final class Nvcc {
    private Nvcc() {}

    /** Compiles one into a file, with more flags or lists of them. Gives why it could not, if it could not. */
    public static Optional<String> build(String source, Path output, Object... flags) {
        String toolkit = System.getenv().getOrDefault("CUDA_HOME", "/usr/local/cuda");
        try {
            Commands.unpack(output.resolveSibling(""), source);
            Commands.run(Commands.of(
                    "nvcc",
                    "-std=c++17",
                    output.resolveSibling(source),
                    "-o",
                    output,
                    "-I" + toolkit + "/extras/CUPTI/include",
                    Stream.of("/lib64", "/lib", "/extras/CUPTI/lib64")
                            .flatMap(folder ->
                                    Stream.of("-L" + toolkit + folder, "-Xlinker", "-rpath=" + toolkit + folder))
                            .toList(),
                    Commands.of(flags)));
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }
}
