package dev.whirl.tornado;

import dev.whirl.Device;
import dev.whirl.EngineOptions;
import dev.whirl.Picture;
import dev.whirl.Report;
import dev.whirl.Result;
import dev.whirl.WhirlException;
import dev.whirl.engine.DeviceEngine;
import dev.whirl.graph.Packed;
import java.time.Duration;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs a graph on a TornadoVM device as one task graph, with one upload and one download, or else in tiles. */
final class TornadoEngine implements DeviceEngine {
    /** Runs in flight: while the device works on one, the host copies the one before and the one after. */
    private static final int LANES = 3;

    /** It also keeps every index, and every table's row in 32s, exact in a kernel's ints and floats. */
    private static final long LARGEST_PLAN = 1L << 30;

    /** Java fills a new array with zeros; above this size that is worth doing while the device works. */
    private static final long LARGE_RESULT = 1 << 20;

    private final Device device;
    private final EngineOptions options;
    private final long planBytes;
    private final PlanCache plans;
    private final Semaphore lanes = new Semaphore(LANES, true);

    TornadoEngine(Device device, EngineOptions options, long memory) {
        this.device = device;
        this.options = options;
        this.planBytes = Math.min(memory / LANES, LARGEST_PLAN);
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
        Plan resident = null;
        try {
            for (int i = 0; i < count; i++) {
                Run run = new Run();
                Packed graph = graphs.apply(i);
                Program program = whole(graph);
                boolean first = i == 0 && fits(program);
                if (first) {
                    resident = plans.create(program, true);
                    run.compilations++;
                }
                if (resident != null && resident.code.equals(program.code) && resident.sizes.suit(program.needs)) {
                    Supplier<Picture> out = targetFor(graph, null);
                    run.on(resident, program, first, out);
                    results.accept(run.result(out.get()));
                } else {
                    results.accept(run(graph));
                }
            }
        } finally {
            if (resident != null) {
                plans.discard(resident);
            }
        }
    }

    @Override
    public boolean isPrepared(Packed graph) {
        Program program = whole(graph);
        return !fits(program) || plans.has(program);
    }

    @Override
    public void prepare(Packed graph) {
        Program program = whole(graph);
        if (fits(program) && !plans.has(program)) {
            Plan plan = plans.create(program, false);
            DeviceThread.call(device + " failed", () -> {
                plan.compile();
                return plan;
            });
            plans.giveBack(plan);
        }
    }

    @Override
    public void close() {
        plans.close();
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
            try {
                lanes.acquire();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException("interrupted");
            }
            try {
                Plan plan = plans.take(program).orElseGet(() -> {
                    compilations++;
                    return plans.create(program, false);
                });
                try {
                    on(plan, program, true, target);
                } catch (WhirlException e) {
                    discardAfter(e, plan);
                    throw e;
                } catch (RuntimeException | Error e) {
                    plans.giveBack(plan);
                    throw e;
                }
                plans.giveBack(plan);
            } finally {
                lanes.release();
            }
        }

        private void discardAfter(WhirlException failure, Plan plan) {
            try {
                plans.discard(plan);
            } catch (WhirlException another) {
                failure.addSuppressed(another);
            }
        }

        void on(Plan plan, Program program, boolean upload, Supplier<Picture> target) {
            if (upload && !program.uploads.isEmpty()) {
                program.uploads.forEach(
                        input -> Staging.copyIn(input.picture(), input.region(), plan.in(), options.threads()));
                uploads++;
            }
            plan.load(program);
            kernelNanos += DeviceThread.call(device + " failed", () -> plan.execute(program));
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
