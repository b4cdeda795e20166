package dev.whirl.cli;

import dev.whirl.Bandwidth;
import java.io.PrintWriter;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code whirl bandwidth}. */
@Command(
        name = "bandwidth",
        description = "Measure how fast a device reads and copies memory: by default the best GPU, or else the CPU.")
final class BandwidthCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private EngineFlags engine;

    @Override
    public void run() {
        Bandwidth measured = Bandwidth.measure(engine.options());
        PrintWriter out = spec.commandLine().getOut();
        out.println(measured.device());
        out.printf("%-22s %9s %9s%n", "PROBE", "SIZE", "GB/s");
        for (Bandwidth.Read read : measured.reads()) {
            row("strided read", read.workingSet(), read.bytesPerSecond());
        }
        row("copy (read + written)", measured.bufferBytes(), measured.copy());
        measured.upload().ifPresent(rate -> row("upload", measured.bufferBytes(), rate));
        measured.download().ifPresent(rate -> row("download", measured.bufferBytes(), rate));
        out.flush();
    }

    private void row(String probe, int bytes, double bytesPerSecond) {
        String size = bytes < 1 << 20 ? (bytes >> 10) + " KiB" : (bytes >> 20) + " MiB";
        spec.commandLine().getOut().printf(Locale.ROOT, "%-22s %9s %9.1f%n", probe, size, bytesPerSecond / 1e9);
    }
}
