package dev.whirl.bench.suite;

import dev.whirl.Bandwidth;
import dev.whirl.Depth;
import dev.whirl.Device;
import dev.whirl.Engine;
import dev.whirl.Engines;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Pipeline;
import dev.whirl.bench.page.Page;
import dev.whirl.bench.page.Row;
import dev.whirl.bench.page.Table;
import dev.whirl.bench.peer.Driver;
import dev.whirl.bench.peer.Driver.Answer;
import dev.whirl.bench.peer.Nvcc;
import dev.whirl.bench.work.Difference;
import dev.whirl.bench.work.Inputs;
import dev.whirl.bench.work.Job;
import dev.whirl.bench.work.Size;
import dev.whirl.bench.work.Stopwatch;
import dev.whirl.bench.work.Work;
import dev.whirl.bench.work.Works;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Every operation on a TornadoVM device, beside NPP and the reference PTX. */
public final class GpuSuite {
    private static final double SECONDS = 0.06;
    private static final List<Work> BILATERALS =
            Stream.of(5, 9, 15, 31).map(Works::bilateral).toList();
    private static final int INSTRUCTIONS_PER_TAP = 12;
    private static final String KERNEL = "Whirl";
    private static final String PROFILER = "by the profiler";
    private static final String LAUNCHES = "kernels";
    private static final String FLOOR = "of floor";
    private static final String NPP_LEAD = "lead on NPP";
    private static final String REFERENCE_LEAD = "lead on reference";
    private static final String WHOLE = "Whirl with copies";
    private static final String NPP_WHOLE = "NPP with copies";
    private static final List<String> COLUMNS = List.of(
            KERNEL, LAUNCHES, FLOOR, "NPP", NPP_LEAD, "reference", REFERENCE_LEAD, WHOLE, NPP_WHOLE, Row.PIXELS);

    private final Inputs inputs;
    private final Stopwatch stopwatch;
    private final Driver npp;
    private final Driver reference;
    private final Optional<KernelClock> clock;
    private double bytesPerSecond = Double.NaN;
    private double instructionsPerSecond = Double.NaN;

    private GpuSuite(Inputs inputs, Stopwatch stopwatch, Driver npp, Driver reference, Optional<KernelClock> clock) {
        this.clock = clock;
        this.inputs = inputs;
        this.stopwatch = stopwatch;
        this.npp = npp;
        this.reference = reference;
    }

    public static void run(Setup setup, Page page) throws IOException {
        Optional<Device> device = setup.device();
        if (device.isEmpty()) {

            page.note("The GPU is absent: " + Engines.whyNoGpu().orElse("no device has that id"));
            return;
        }
        page.note("Whirl runs on " + device.get());
        Path library = setup.scratch().resolve("kernel_clock.so");
        Optional<String> clockFault =
                Nvcc.build("kernel_clock.cu", library, "-shared", "-Xcompiler", "-fPIC", "-lcupti");
        Path binary = setup.scratch().resolve("npp_driver");
        List<String> libraries = Stream.of("c", "ial", "icc", "idei", "if", "ig", "ist", "itc")
                .map(part -> "-lnpp" + part)
                .toList();
        CompletableFuture<Optional<String>> nppFault = CompletableFuture.supplyAsync(
                () -> clockFault.or(() -> Nvcc.build("npp_driver.cu", binary, library, libraries)),
                Thread::startVirtualThread);
        clockFault.ifPresent(
                why -> page.note("Kernels are timed by TornadoVM's profiler, since CUPTI is absent: " + why));
        Inputs inputs = new Inputs(setup.sizeOr(Size.UHD), setup.scratch());
        inputs.save("photo", "other", "sprite", "photo-rgba", "photo-bgrx", "other-bgrx", "photo-yuv444", "photo-nv12");
        Stopwatch stopwatch = new Stopwatch(SECONDS * setup.patience());
        try (Driver npp = new Driver("NPP", List.of(binary.toString()), inputs, stopwatch.seconds(), page);
                Driver reference = new Driver(
                        "reference",
                        setup.python("reference_driver.py", "cupy"),
                        inputs,
                        stopwatch.seconds(),
                        page,
                        setup.reference().map(Path::toString).orElse(""),
                        library.toString())) {
            clockFault.ifPresent(reference::markAbsent);
            nppFault.join().ifPresent(npp::markAbsent);
            if (setup.reference().isEmpty()) {
                reference.markAbsent("name the folder of its PTX files with --reference");
            }
            Optional<KernelClock> clock =
                    clockFault.isEmpty() ? Optional.of(new KernelClock(library)) : Optional.empty();
            new GpuSuite(inputs, stopwatch, npp, reference, clock).tables(device.get(), page);
        }
    }

    private void tables(Device device, Page page) {
        page.chart(NPP_LEAD, "Whirl's kernel speed over NPP's");
        Answer ceilings = npp.ask("ceilings");
        bytesPerSecond = ceilings.number(0);
        instructionsPerSecond = ceilings.number(1);
        Table bilaterals = page.table(
                "The bilateral filter at " + inputs.size(),
                "Milliseconds on 8-bit BGR, all of a call's kernels summed. \"Of floor\" is the least possible time over Whirl's; \"with copies\""
                        + " is from host memory to host memory. † marks a peer whose pixels are over 1 level from Whirl's on average.",
                COLUMNS);
        Table references = page.table(
                "The other reference kernels", "The fade is one frame; the blends have a full-frame sprite.", COLUMNS);
        Table operations = page.table(
                "Every operation", "The pipeline is resize, sharpen, saturation, contrast and gamma.", COLUMNS);
        try (Engine profiled = Engines.open(Setup.on(device).withProfile(true));
                Engine unprofiled = Engines.open(Setup.on(device))) {
            Optional<Engine> whole = Optional.of(unprofiled);
            BILATERALS.forEach(work -> bilaterals.add(work.name(), row -> measure(work, profiled, whole, row)));
            Works.REFERENCES.forEach(work -> references.add(work.name(), row -> measure(work, profiled, whole, row)));
            page.table(
                            "The profiler's own share",
                            "Milliseconds for a launch that does next to nothing. The kernel times that `Report` and `--verbose` give are from TornadoVM's profiler, and carry the difference for each launch.",
                            List.of(KERNEL, PROFILER))
                    .add("invert one pixel", row -> emptyLaunch(profiled, row));
            new GpuCalls(inputs, stopwatch, device, unprofiled).table(page);
            Works.OPERATIONS.stream()
                    .filter(work -> !work.is("bilateral"))
                    .forEach(work -> operations.add(work.name(), row -> measure(work, profiled, whole, row)));
        }
        page.table(
                        "Memory",
                        "GB/s, counting bytes read and bytes written.",
                        List.of("Whirl", "the card's own", "share"))
                .add("copy", row -> copy(device, row));
        for (Device other : Engines.devices()) {
            if (other.gpu() && !other.backend().equals(device.backend())) {
                try (Engine profiled = Engines.open(Setup.on(other).withProfile(true))) {
                    BILATERALS.forEach(work -> bilaterals.add(
                            work.name() + " on " + other.backend(),
                            row -> measure(work, profiled, Optional.empty(), row)));
                }
            }
        }
    }

    private void emptyLaunch(Engine profiled, Row row) {
        Picture pixel = Picture.allocate(1, 1, Format.of(Layout.BGR));
        Meter meter = new Meter(profiled);
        Supplier<?> call = () -> Pipeline.parse("invert").run(pixel, meter);
        row.number(PROFILER, profiledMillis(meter, call));
        row.number(KERNEL, kernelMillis(meter, call));
    }

    /** For a call that has run before. OpenCL's kernels do not pass CUPTI. */
    private double kernelMillis(Meter meter, Supplier<?> call) {
        return clock.filter(_ -> !meter.report().device().backend().equals("OPENCL"))
                .map(cupti -> cupti.time(stopwatch, call))
                .orElseGet(() -> profiledMillis(meter, call));
    }

    private double profiledMillis(Meter meter, Supplier<?> call) {
        return stopwatch.repeat(() -> {
            Stopwatch.once(call);
            return meter.kernelMillis();
        });
    }

    private void copy(Device device, Row row) {
        double probe = Bandwidth.measure(Setup.on(device)).copy();
        row.number("Whirl", probe / 1e9);
        row.number("the card's own", bytesPerSecond / 1e9);
        row.judged("share", 100 * probe / bytesPerSecond, "%", "85%", probe >= 0.85 * bytesPerSecond);
    }

    /** Targets hold only on the back end that {@code auto} picks, which is the one with an unprofiled engine. */
    private void measure(Work work, Engine profiled, Optional<Engine> unprofiled, Row row) {
        Job job = work.job().apply(inputs);
        Meter meter = new Meter(profiled);
        Picture result = job.onPicture().apply(meter);
        double millis = kernelMillis(meter, () -> job.onPicture().apply(meter));
        row.number(KERNEL, millis);
        row.text(LAUNCHES, Integer.toString(meter.report().kernels()));
        double share = floorMillis(work, job, result) / millis;
        row.number(FLOOR, 100 * share, "%");
        row.pixels(Difference.between(result, job.onPicture().apply(Engines.cpu())), work.tolerance());

        Optional<byte[]> pixels = Optional.of(result)
                .filter(it -> it.format().depth() == Depth.U8)
                .map(Inputs::bytes);
        boolean padded = result.layout() == Layout.BGRX;
        Answer theirs = npp.fill(row, work.name(), pixels, padded);
        double nppLead = theirs.number(0) / millis;
        double referenceLead = reference.fill(row, work.name(), pixels, padded).number(0) / millis;
        if (unprofiled.isEmpty()) {
            row.number(NPP_LEAD, nppLead, "x");
            row.number(REFERENCE_LEAD, referenceLead, "x");
            return;
        }
        if (work.is("blur", "resize", "median", "format", "grayscale")) {
            row.judged(NPP_LEAD, nppLead, "x", "2x or 80%", nppLead >= 2 || share >= 0.8);
        } else {
            row.atLeast(NPP_LEAD, nppLead, work.is("bilateral") ? 3 : work.is("pipeline") ? 2 : 1);
        }
        row.atLeast(REFERENCE_LEAD, referenceLead, work.is("bilateral", "fade") ? 4 : 2);

        Meter whole = new Meter(unprofiled.get());
        Picture again = job.onPicture().apply(whole);
        row.number(WHOLE, stopwatch.time(() -> job.onPicture().apply(whole)));
        row.number(NPP_WHOLE, theirs.number(1));
        row.pixels(Difference.between(again, result), work.tolerance());
    }

    private double floorMillis(Work work, Job job, Picture result) {
        if (work.is("bilateral", "jointbilateral")) {
            return 1e3
                    * inputs.size().pixels()
                    * work.setting()
                    * work.setting()
                    * INSTRUCTIONS_PER_TAP
                    / instructionsPerSecond;
        }
        long bytes = Stream.concat(job.reads().stream(), Stream.of(result))
                .mapToLong(picture -> picture.format().bytes(picture.width(), picture.height()))
                .sum();
        return work.is("mandelbrot") ? Double.NaN : 1e3 * bytes / bytesPerSecond;
    }
}
