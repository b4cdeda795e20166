package dev.whirl.cli;

import dev.whirl.EngineOptions;
import dev.whirl.WhirlException;
import dev.whirl.golden.ptx.Capture;
import dev.whirl.golden.ptx.PtxDiff;
import dev.whirl.golden.ptx.References;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code whirl golden --ptx}: its options, and its job. */
final class PtxFlags {
    @Option(names = "--ptx", required = true, description = "Compare generated PTX, not pixels.")
    @SuppressWarnings("unused") // Picocli makes this object only if the option is given.
    private boolean ptx;

    @Option(
            names = "--reference",
            paramLabel = "DIR",
            description = "Measure the reference PTX in this folder afresh, and add a text diff.")
    private @Nullable Path reference;

    @Option(
            names = "--capture",
            paramLabel = "DIR",
            description = "Write the generated PTX there, with the references' counts. Needs --commit.")
    private @Nullable Path folder;

    @Option(names = "--commit", paramLabel = "ID", description = "The commit that a capture is of.")
    private @Nullable String commit;

    void compare(EngineOptions options, boolean force, PrintWriter out) throws IOException {
        if ((folder == null) != (commit == null)) {
            throw new IllegalArgumentException("--capture and --commit go together; give both or neither");
        }
        References references = reference == null ? References.shipped() : References.measure(reference);
        Optional<Capture> fresh = Capture.generate(options);
        if (folder != null && commit != null) {
            fresh.orElseThrow(() -> new WhirlException(
                            "a capture needs a device with the PTX back end; 'whirl devices' lists those here"))
                    .write(folder, commit, references, force);
        }
        PtxDiff diff = new PtxDiff(references, fresh.isPresent() ? fresh.get() : Capture.shipped());
        out.print(diff.report());
        out.flush();
        if (!diff.faults().isEmpty()) {
            throw new WhirlException("the generated PTX breaks a rule: " + String.join("; ", diff.faults()));
        }
    }
}
