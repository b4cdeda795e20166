package dev.whirl.bench.suite;

import dev.whirl.Device;
import dev.whirl.Engine;
import dev.whirl.EngineKind;
import dev.whirl.EngineOptions;
import dev.whirl.Engines;
import dev.whirl.Picture;
import dev.whirl.bench.page.Page;
import dev.whirl.bench.page.Row;
import dev.whirl.bench.page.Table;
import dev.whirl.bench.work.Inputs;
import dev.whirl.bench.work.Job;
import dev.whirl.bench.work.Size;
import dev.whirl.bench.work.Stopwatch;
import dev.whirl.bench.work.Work;
import dev.whirl.bench.work.Works;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** How time grows with pixels and with parameters, on each engine and on {@code auto}. */
public final class SizesSuite {
    static final double AUTO_ALLOWANCE = 1.2;
    private static final double SECONDS = 0.015;
    private static final double JIT_SECONDS = 0.08;
    private static final double SETTLING_SECONDS = 0.6;
    private static final long HUGE = 50_000_000;
    private static final List<String> FEW = List.of("bilateral 9", "blur 3", "resize bicubic", "saturation");
    private static final String GROWTH = "10x the pixels";
    private static final List<Growth> GROWTHS = List.of(
            new Growth(Works.box(4), Works.box(100), 1.5),
            new Growth(Works.blur(5), Works.blur(50), 3),
            new Growth(Works.bilateralGrid(4), Works.bilateralGrid(32), 1.5));

    private record Growth(Work small, Work large, double allowed) {}

    private final Setup setup;
    private final List<Size> sizes;
    private final Stopwatch stopwatch;
    private final Map<Size, Inputs> inputs = new HashMap<>();

    private SizesSuite(Setup setup) {
        this.setup = setup;
        sizes = setup.sizesOr(
                new Size(64, 64),
                new Size(640, 480),
                Size.FULL_HD,
                Size.UHD,
                new Size(4001, 2999),
                new Size(12500, 8000));
        stopwatch = new Stopwatch(SECONDS * setup.patience());
    }

    public static void run(Setup setup, Page page) {
        Optional<Device> device = setup.device();
        page.note(device.map(it -> "TornadoVM runs on " + it).orElse("The GPU is absent"));
        SizesSuite suite = new SizesSuite(setup);
        try (Engine auto = Engines.open(EngineOptions.of(EngineKind.AUTO));
                Engine tornado = device.map(Setup::on).map(Engines::open).orElse(null)) {
            suite.tables(page, Optional.ofNullable(tornado), auto);
        }
        suite.inputs.clear();
        new ColdRows(setup).tables(page, suite.sizes);
    }

    /** The engines take turns at each operation, so that they meet the machine in the same state. */
    private void tables(Page page, Optional<Engine> tornado, Engine auto) {
        String caption =
                "Milliseconds for a warm call into an existing picture. The growth is from a tenth of a row's largest size.";
        Table onCpu = page.table("The CPU engine", caption, columns(GROWTH, Row.PIXELS));
        Table onDevice = page.table("The TornadoVM engine", caption, columns(GROWTH, Row.PIXELS));
        Table onAuto = page.table("Auto", "Its warm time over the better engine's.", columns(Row.PIXELS));
        for (Work work : Works.OPERATIONS) {
            Map<Size, Double> better = new HashMap<>();
            onCpu.add(work.name(), row -> atEachSize(work, Engines.cpu(), better, row));
            tornado.ifPresent(engine -> onDevice.add(work.name(), row -> atEachSize(work, engine, better, row)));
            if (isEverywhere(work)) {
                onAuto.add(work.name(), row -> auto(work, auto, better, row));
            }
        }
        Table parameters = page.table(
                "Large parameters at " + setup.sizeOr(Size.FULL_HD),
                "Milliseconds, warm.",
                List.of("small", "large", "growth", Row.PIXELS));
        parameters(parameters, "CPU", Engines.cpu());
        tornado.ifPresent(engine -> parameters(parameters, "TornadoVM", engine));
    }

    private boolean isEverywhere(Work work) {
        return setup.full() || FEW.contains(work.name());
    }

    private List<Size> sizesOf(Work work) {
        return sizes.stream()
                .filter(size -> size.pixels() < HUGE || isEverywhere(work))
                .toList();
    }

    private List<String> columns(String... last) {
        return Stream.concat(sizes.stream().map(Size::toString), Stream.of(last))
                .toList();
    }

    private void atEachSize(Work work, Engine engine, Map<Size, Double> better, Row row) {
        warmUp(work, engine);
        List<Size> each = sizesOf(work);
        for (Size size : each) {
            double millis = time(work, size, engine, 0, row);
            row.number(size.toString(), millis);
            better.merge(size, millis, Math::min);
            if (size.equals(each.getLast())) {
                row.atMost(GROWTH, millis / time(work, size.tenth(), engine, 0, row), 11);
            }
        }
    }

    private void auto(Work work, Engine auto, Map<Size, Double> better, Row row) {
        double settling = Engines.whyNoGpu().isEmpty() ? SETTLING_SECONDS * setup.patience() : 0;
        for (Size size : sizesOf(work)) {
            double millis = time(work, size, auto, settling, row);
            row.number(size + ", ms", millis);
            row.atMost(size.toString(), millis / better.getOrDefault(size, Double.NaN), AUTO_ALLOWANCE);
        }
    }

    private void parameters(Table table, String name, Engine engine) {
        for (Growth growth : GROWTHS) {
            table.add(growth.small().name() + " to " + growth.large().setting() + ", " + name, row -> {
                warmUp(growth.small(), engine);
                warmUp(growth.large(), engine);
                double small = time(growth.small(), setup.sizeOr(Size.FULL_HD), engine, 0, row);
                double large = time(growth.large(), setup.sizeOr(Size.FULL_HD), engine, 0, row);
                row.number("small", small);
                row.number("large", large);
                row.atMost("growth", large / small, growth.allowed());
            });
        }
    }

    /** Lets the JIT compile the loops, which the short timings at each size would not. */
    private void warmUp(Work work, Engine engine) {
        Job job = job(work, sizes.get((sizes.size() - 1) / 2));
        new Stopwatch(JIT_SECONDS * setup.patience())
                .warmUp(() -> job.onPicture().apply(engine));
    }

    private Job job(Work work, Size size) {
        return work.job().apply(inputs.computeIfAbsent(size, _ -> new Inputs(size, setup.scratch())));
    }

    private double time(Work work, Size size, Engine engine, double settlingSeconds, Row row) {
        Job job = job(work, size);
        Meter meter = new Meter(engine);
        Supplier<Picture> call = () -> job.onPicture().apply(meter);
        row.pixels(job.check().apply(call.get()), work.tolerance());
        for (double spent = 0; spent < 1e3 * settlingSeconds; ) {
            spent += Stopwatch.once(call);
        }
        return size.pixels() < Size.FULL_HD.pixels() ? stopwatch.warm(call) : stopwatch.time(call);
    }
}
