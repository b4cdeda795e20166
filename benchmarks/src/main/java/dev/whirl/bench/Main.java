package dev.whirl.bench;

import dev.whirl.bench.page.Page;
import dev.whirl.bench.suite.CpuSuite;
import dev.whirl.bench.suite.FilesSuite;
import dev.whirl.bench.suite.GpuSuite;
import dev.whirl.bench.suite.Setup;
import dev.whirl.bench.suite.SizesSuite;
import dev.whirl.bench.suite.VideoSuite;
import dev.whirl.bench.work.Size;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code benchmarks/run}. */
@Command(
        name = "benchmarks/run",
        sortOptions = false,
        description = "Times Whirl beside its peers and checks its pixels. Exits 1 if a row fails or has wrong pixels.")
public final class Main implements Callable<Integer> {
    private static final Path ROOT = Path.of(System.getProperty("whirl.root", ""));

    private enum Suite {
        cpu("The CPU engine"),
        gpu("The GPU"),
        sizes("Sizes, engines and cold starts"),
        files("Picture files"),
        video("Video");

        private final String title;

        Suite(String title) {
            this.title = title;
        }

        void run(Setup setup, Page page) throws IOException {
            switch (this) {
                case cpu -> CpuSuite.run(setup, page);
                case gpu -> GpuSuite.run(setup, page);
                case sizes -> SizesSuite.run(setup, page);
                case files -> FilesSuite.run(setup, page);
                case video -> VideoSuite.run(setup, page);
            }
        }
    }

    @Parameters(paramLabel = "SUITE", description = "Any of ${COMPLETION-CANDIDATES}; by default all.")
    private List<Suite> suites = List.of(Suite.values());

    @Option(
            names = "--rows",
            paramLabel = "REGEX",
            description = "Only the rows with this in their name, such as 'blur|resize'.")
    private Pattern rows = Pattern.compile("");

    @Option(names = "--size", paramLabel = "WxH", split = ",", description = "In place of a suite's own size or sizes.")
    private List<Size> sizes = new ArrayList<>();

    @Option(names = "--patience", paramLabel = "FACTOR", description = "Warms up and measures this many times as long.")
    private double patience = 1;

    @Option(names = "--full", description = "Has the sizes suite run every operation everywhere, cold too.")
    private boolean full;

    @Option(
            names = "--device",
            paramLabel = "ID",
            description = "The TornadoVM device; by default the GPU that auto picks.")
    private @Nullable String device;

    @Option(names = "--reference", paramLabel = "DIR", description = "The folder of the reference PTX files.")
    private @Nullable Path reference;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where pages are written; by default benchmarks/target/results.")
    private Path out = ROOT.resolve("benchmarks/target/results");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @Spec
    private CommandSpec spec;

    private Main() {}

    public static void main(String[] args) {
        System.exit(new CommandLine(new Main())
                .registerConverter(Size.class, Size::parse)
                .execute(args));
    }

    @Override
    public Integer call() throws IOException {
        boolean faults = false;
        PrintWriter console = spec.commandLine().getOut();
        for (Suite suite : suites) {
            long start = System.nanoTime();
            String heading =
                    "# " + suite.title + "\n\nWritten by `benchmarks/run " + suite + "` on " + Machine.describe()
                            + ". Times are medians; [the method](../performance.md) says what each row and peer does.";
            Page page = new Page(out, suite.name(), heading, rows.asPredicate(), console);
            Path scratch = Files.createTempDirectory("whirl-benchmarks");
            try {
                suite.run(
                        new Setup(
                                sizes,
                                patience,
                                full,
                                Optional.ofNullable(device),
                                Optional.ofNullable(reference),
                                ROOT.resolve("cli/target/whirl/bin/whirl"),
                                scratch),
                        page);
                faults |= page.hasFaults();
            } catch (IOException | RuntimeException e) {
                page.note("The suite stopped early: " + e);
                faults = true;
            } finally {
                delete(scratch);
            }
            console.printf(
                    Locale.ROOT, "%s, after %.0f s%n%n", out.resolve(suite + ".md"), (System.nanoTime() - start) / 1e9);
        }
        return faults ? 1 : 0;
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
