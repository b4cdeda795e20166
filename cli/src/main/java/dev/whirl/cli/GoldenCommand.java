package dev.whirl.cli;

import dev.whirl.Device;
import dev.whirl.Engine;
import dev.whirl.EngineKind;
import dev.whirl.EngineOptions;
import dev.whirl.Engines;
import dev.whirl.WhirlException;
import dev.whirl.golden.GoldenCase;
import dev.whirl.golden.GoldenCases;
import dev.whirl.golden.HtmlReport;
import dev.whirl.golden.Outcome;
import dev.whirl.io.OutputFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code whirl golden}. */
@Command(
        name = "golden",
        description = {
            "Compare Whirl's pixels, or its generated PTX, with five reference kernels.",
            "By default it checks the pixels of the CPU and of the best GPU. It exits with 1 if a check fails."
        })
final class GoldenCommand implements Callable<Integer> {
    private static final String ROW = "%-26s %7s %8s  %-22s %s%n";

    @Spec
    private CommandSpec spec;

    @Mixin
    private EngineFlags engine;

    @Option(names = "--cases", paramLabel = "DIR", description = "A folder of cases; by default Whirl's own.")
    private @Nullable Path cases;

    @Option(
            names = "--html",
            paramLabel = "FILE",
            description = "Write a report with the expected, actual and difference pictures.")
    private @Nullable Path html;

    @ArgGroup(exclusive = false)
    private @Nullable PtxFlags ptx;

    @Mixin
    private ForceFlag force;

    @Override
    public Integer call() throws IOException {
        if (ptx == null) {
            comparePixels();
        } else if (cases != null || html != null) {
            throw new IllegalArgumentException("--cases and --html are about pixels; leave out them or --ptx");
        } else {
            ptx.compare(engine.options(), force.given(), spec.commandLine().getOut());
        }
        return ExitCode.OK;
    }

    private void comparePixels() throws IOException {
        List<GoldenCase> all = cases == null ? GoldenCases.builtIn() : GoldenCases.in(cases);
        SequencedMap<Device, List<Outcome>> runs = new LinkedHashMap<>();
        try (OutputFile report = html == null ? null : OutputFile.create(html, force.given())) {
            for (EngineOptions options : engines()) {
                try (Engine opened = Engines.open(options)) {
                    Device device = deviceOf(options);
                    runs.put(device, runAll(all, opened, device));
                }
            }
            if (report != null) {
                Files.writeString(report.path(), HtmlReport.of(runs));
                report.commit();
            }
        }
        List<Outcome> outcomes = runs.values().stream().flatMap(List::stream).toList();
        long failed = outcomes.stream().filter(outcome -> !outcome.passed()).count();
        if (failed > 0) {
            throw new WhirlException(failed + " of " + outcomes.size() + " results are past their tolerance"
                    + (html == null ? "; --html FILE shows where" : "; " + html + " shows where"));
        }
    }

    /** The auto engine would give all these small jobs to the CPU, so here auto means both that it chooses from. */
    private List<EngineOptions> engines() {
        EngineOptions options = engine.options();
        if (options.kind() != EngineKind.AUTO) {
            return List.of(options);
        }
        return Engines.whyNoGpu().isPresent()
                ? List.of(EngineOptions.of(EngineKind.CPU))
                : List.of(EngineOptions.of(EngineKind.CPU), EngineOptions.of(EngineKind.TORNADO));
    }

    private static Device deviceOf(EngineOptions options) {
        return Engines.devices().stream()
                .filter(device -> device.engine() == options.kind()
                        && (options.device() == null || device.id().equals(options.device())))
                .findFirst()
                .orElseThrow();
    }

    private List<Outcome> runAll(List<GoldenCase> all, Engine opened, Device device) {
        PrintWriter out = spec.commandLine().getOut();
        out.println(device);
        out.printf(ROW, "CASE", "LARGEST", "EQUAL", "TOLERANCE", "RESULT");
        List<Outcome> outcomes = new ArrayList<>();
        for (GoldenCase each : all) {
            Outcome outcome = each.run(opened);
            outcomes.add(outcome);
            out.printf(
                    ROW,
                    Failures.printable(outcome.name()),
                    outcome.largestError(),
                    outcome.equalShare(),
                    outcome.tolerance(),
                    outcome.verdict());
            out.flush();
        }
        out.printf(
                "%s of %s cases pass%n%n",
                outcomes.stream().filter(Outcome::passed).count(), all.size());
        out.flush();
        return outcomes;
    }
}
