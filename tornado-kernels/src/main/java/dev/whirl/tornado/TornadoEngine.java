package dev.whirl.tornado;

import dev.whirl.Device;
import dev.whirl.EngineOptions;
import dev.whirl.Picture;
import dev.whirl.Report;
import dev.whirl.Result;
import dev.whirl.engine.DeviceEngine;
import dev.whirl.graph.Packed;
import dev.whirl.tornado.PlanCache.Lease;
import java.time.Duration;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs a graph on a TornadoVM device as one task graph, with one upload and one download, or else in tiles. */
final class TornadoEngine implements DeviceEngine {
    private static final int TILINGS_REMEMBERED = 64;

    /** It also keeps every index, and every table's row in 32s, exact in a kernel's ints and floats. */
    private static final long LARGEST_PLAN = 1L << 30;

    /** Java fills a new array with zeros; above this size that is worth doing while the device works. */
    private static final long LARGE_RESULT = 1 << 20;

    private final Device device;
    private final EngineOptions options;
    private final long planBytes;
    private final PlanCache plans;

    /** A series holds a lane while its caller's code runs, which may itself need one. */
    private final Semaphore series = new Semaphore(PlanCache.LANES - 1);

    /** The whole programs, too large for one plan, whose tiles were compiled lately. */
    private final SequencedSet<List<Object>> tilings = new LinkedHashSet<>();

    TornadoEngine(Device device, EngineOptions options, long memory) {
        this.device = device;
        this.options = options;
        this.planBytes = Math.min(memory / PlanCache.LANES, LARGEST_PLAN);
        this.plans = new PlanCache(device, options.profile(), memory);
    }

    /** The device memory that this engine holds. */
    long deviceBytes() {
        return plans.bytes();
    }

    private static Program whole(Packed graph) {
        return Lowering.of(graph, graph.bounds(), new IdentityHashMap<>());
    }

    private boolean fits(Program program) {
        return program.launches.size() <= Program.MAX_LAUNCHES
                && program.needs.rounded().bytes() <= planBytes;
    }

    @Override
    public Result run(Packed graph, @Nullable Picture target) {
        Run run = new Run();
        Supplier<Picture> out = targetFor(graph, target);
        Program program = whole(graph);
        if (fits(program)) {
            run.cached(program, out);
        } else {
            new Tiler(this::fits, (tile, part) -> run.cached(tile, () -> part), device).compute(graph, out.get());
            rememberTiling(program);
        }
        return run.result(out.get());
    }

    private static Supplier<Picture> targetFor(Packed graph, @Nullable Picture given) {
        Supplier<Picture> allocate = () -> Picture.allocate(graph.width(), graph.height(), graph.format());
        if (given == null && graph.format().bytes(graph.width(), graph.height()) > LARGE_RESULT) {
            CompletableFuture<@Nullable Picture> early =
                    CompletableFuture.<@Nullable Picture>supplyAsync(allocate).exceptionally(_ -> null);
            // If that failed, as for lack of memory, trying again here gives the caller the error itself.
            return once(() -> Optional.ofNullable(early.join()).orElseGet(allocate));
        }
        Picture target = given == null ? allocate.get() : given;
        target.require(graph.width(), graph.height(), graph.format());
        return () -> target;
    }

    private static Supplier<Picture> once(Supplier<Picture> source) {
        return new Supplier<>() {
            private @Nullable Picture value;

            @Override
            public Picture get() {
                value = value == null ? source.get() : value;
                return value;
            }
        };
    }

    @Override
    public void runSeries(int count, IntFunction<Packed> graphs, Consumer<Result> results) {
        if (count <= 0) {
            return;
        }
        Packed firstGraph = graphs.apply(0);
        IntFunction<Packed> once = i -> i == 0 ? firstGraph : graphs.apply(i);
        Program first = whole(firstGraph);
        if (!fits(first) || !series.tryAcquire()) {
            DeviceEngine.super.runSeries(count, once, results);
            return;
        }
        try (Lease resident = plans.lease(first, true)) {
            for (int i = 0; i < count; i++) {
                Run run = new Run();
                Packed graph = once.apply(i);
                Program program = whole(graph);
                if (resident.runs(program) && picturesOf(program).equals(picturesOf(first))) {
                    Supplier<Picture> out = targetFor(graph, null);
                    run.on(resident, program, i == 0, out);
                    results.accept(run.result(out.get()));
                } else {
                    results.accept(run(graph));
                }
            }
        } finally {
            series.release();
        }
    }

    /** The parts of pictures that a program uploads. Numbers such as a crop's corner change them. */
    private static List<Picture> picturesOf(Program program) {
        return program.uploads.stream().map(Program.Upload::picture).toList();
    }

    @Override
    public boolean isPrepared(Packed graph) {
        Program program = whole(graph);
        if (fits(program)) {
            return plans.has(program);
        }
        synchronized (tilings) {
            return tilings.contains(tilingOf(program));
        }
    }

    @Override
    public void prepare(Packed graph) {
        Program program = whole(graph);
        if (fits(program)) {
            compile(program);
        } else {
            new Tiler(this::fits, (tile, _) -> compile(tile), device)
                    .compute(graph, targetFor(graph, null).get());
            rememberTiling(program);
        }
    }

    private void compile(Program program) {
        if (!plans.has(program)) {
            try (Lease lease = plans.lease(program, false)) {
                lease.execute(plan -> {
                    plan.compile();
                    return plan;
                });
            }
        }
    }

    private static List<Object> tilingOf(Program program) {
        return List.of(program.code, program.needs.rounded());
    }

    private void rememberTiling(Program program) {
        synchronized (tilings) {
            tilings.addLast(tilingOf(program));
            if (tilings.size() > TILINGS_REMEMBERED) {
                tilings.removeFirst();
            }
        }
    }

    @Override
    public void close() {
        plans.close();
        // Waits for the closes: a program that now exits would destroy the context under them, and the driver would
        // print errors.
        DeviceThread.submit(device + " failed", () -> true)
                .handle((_, _) -> true)
                .join();
    }

    /** One call's programs, and the tally of what they did. */
    private final class Run {
        private final long start = System.nanoTime();
        private long kernelNanos;
        private int kernels;
        private int uploads;
        private int downloads;
        private int compilations;

        void cached(Program program, Supplier<Picture> target) {
            try (Lease lease = plans.lease(program, false)) {
                on(lease, program, true, target);
            }
        }

        void on(Lease lease, Program program, boolean upload, Supplier<Picture> target) {
            Plan plan = lease.plan();
            compilations += lease.isCompiled() ? 0 : 1;
            if (upload && !program.uploads.isEmpty()) {
                program.uploads.forEach(
                        input -> Staging.copyIn(input.picture(), input.region(), plan.in(), options.threads()));
                uploads++;
            }
            plan.load(program);
            kernelNanos += lease.execute(_ -> plan.execute(program));
            kernels += program.launches.size();
            downloads++;
            Staging.copyOut(program.result, plan.out(), target.get(), options.threads());
        }

        Result result(Picture picture) {
            Optional<Duration> kernelTime =
                    Optional.of(Duration.ofNanos(kernelNanos)).filter(_ -> options.profile());
            Duration total = Duration.ofNanos(System.nanoTime() - start);
            return new Result(
                    picture, new Report(device, kernelTime, total, kernels, uploads, downloads, compilations));
        }
    }
}
