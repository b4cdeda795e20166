package dev.whirl.engine;

import dev.whirl.Engine;
import dev.whirl.Picture;
import dev.whirl.Result;
import dev.whirl.WhirlException;
import dev.whirl.graph.Graph;
import dev.whirl.graph.Node;
import dev.whirl.graph.Packed;
import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gives each run to the engine that will finish it first.
 *
 * <p>Starting a device and compiling cost far more than most runs, so work starts on the CPU. Once a kind of job has been
 * repeated enough for the expected saving to repay that, a background thread prepares the GPU for it, and from then on
 * measured times decide. Only a job that would repay it alone waits for the GPU. After a device fault everything runs on
 * the CPU.
 */
public final class AutoEngine implements Engine {
    private static final double START_NANOS = 2.5e9;
    private static final double COMPILE_NANOS = 0.5e9;

    /** What compiling on another thread costs the caller. */
    private static final double BACKGROUND_COMPILE_NANOS = 0.1e9;

    /** The cores that starting TornadoVM keeps busy, with the JIT compiler's threads. */
    private static final int START_CORES = 8;

    private static final int KINDS_REMEMBERED = 512;

    private final Engine cpu;

    /** The CPU while TornadoVM starts, which takes several times as long if it has to compete for cores. */
    private final Engine yieldingCpu;

    private final int threads;
    private final Supplier<Optional<DeviceEngine>> opener;
    private final BooleanSupplier started;
    private final Map<List<Object>, Race> races = new LinkedHashMap<>(16, 0.75f, true);
    private final AtomicInteger cpuCalls = new AtomicInteger();
    private final AtomicBoolean preparing = new AtomicBoolean();
    private final AtomicBoolean cpuOnly = new AtomicBoolean();
    private final AtomicReference<@Nullable DeviceEngine> device = new AtomicReference<>();
    private volatile boolean starting;

    /**
     * An engine over the CPU and a GPU.
     *
     * @param cpus makes a CPU engine of so many threads
     * @param opener gives the GPU, if any, when it is first wanted
     * @param started whether TornadoVM is running already, for this engine or another
     */
    public AutoEngine(
            IntFunction<Engine> cpus, int threads, Supplier<Optional<DeviceEngine>> opener, BooleanSupplier started) {
        this.cpu = cpus.apply(threads);
        this.yieldingCpu = cpus.apply(threads - Math.min(START_CORES, threads / 2));
        this.threads = threads;
        this.opener = opener;
        this.started = started;
    }

    /** An engine over one CPU engine, which keeps all its threads while TornadoVM starts. */
    public AutoEngine(Engine cpu, int threads, Supplier<Optional<DeviceEngine>> opener) {
        this(_ -> cpu, threads, opener, Discovery::isStarted);
    }

    /** Whether one run of a graph, against so many CPU threads, would repay starting TornadoVM. */
    public static boolean repaysStart(Packed root, int threads) {
        Graph graph = new Graph(root);
        return Estimate.of(root, graph, Cost.nanos(graph)).saving(threads) > START_NANOS;
    }

    @Override
    public Result run(Packed root, @Nullable Picture target) {
        if (cpuOnly.get()) {
            return cpu.run(root, target);
        }
        Graph graph = new Graph(root);
        double work = Cost.nanos(graph);
        if (work < Estimate.ROUND_TRIP_NANOS / 2) {
            return cpu.run(root, target);
        }
        Estimate job = Estimate.of(root, graph, work);
        Race race = raceFor(graph, work);
        DeviceEngine gpu = race.isDevicesTurn(job, threads) ? deviceFor(root, race, job) : null;
        if (gpu != null) {
            try {
                Result result = gpu.run(root, target);
                race.recordDevice(result.report(), job);
                return result;
            } catch (DeclinedException e) {
                race.decline();
            } catch (WhirlException e) {
                giveUp(e);
            }
        }
        return starting ? yieldingCpu.run(root, target) : timeOnCpu(root, target, race, job);
    }

    private Result timeOnCpu(Packed root, @Nullable Picture target, Race race, Estimate job) {
        int before = cpuCalls.incrementAndGet();
        try {
            Result result = cpu.run(root, target);
            race.recordCpu(result.report(), job, (before + cpuCalls.get()) / 2.0);
            return result;
        } finally {
            cpuCalls.decrementAndGet();
        }
    }

    @Override
    public void runSeries(int count, IntFunction<Packed> graphs, Consumer<Result> results) {
        AtomicInteger done = new AtomicInteger();
        double saving = count > 0 ? count * Estimate.inSeries(graphs.apply(0)).saving(threads) : 0;
        DeviceEngine gpu = isWorthWaitingFor(saving) ? open() : null;
        if (gpu != null) {
            AtomicBoolean delivering = new AtomicBoolean();
            try {
                gpu.runSeries(count, graphs, result -> {
                    delivering.set(true);
                    results.accept(result);
                    delivering.set(false);
                    done.incrementAndGet();
                });
            } catch (WhirlException e) {
                if (delivering.get()) {
                    throw e;
                } else if (!(e instanceof DeclinedException)) {
                    giveUp(e);
                }
            }
        }
        Engine.super.runSeries(count - done.get(), i -> graphs.apply(done.get() + i), results);
    }

    /** The device if it is ready for a job or worth waiting for; otherwise null, perhaps after starting to prepare it. */
    private @Nullable DeviceEngine deviceFor(Packed root, Race race, Estimate job) {
        DeviceEngine gpu = device.get();
        if (gpu != null && !starting && gpu.isPrepared(root)) {
            return gpu;
        }
        if (isWorthWaitingFor(job.saving(threads))) {
            return open();
        }
        boolean cold = !started.getAsBoolean();
        if (race.wouldRepay(job, cold ? START_NANOS : BACKGROUND_COMPILE_NANOS)
                && preparing.compareAndSet(false, true)) {
            starting = cold;
            Thread.ofPlatform().name("whirl-prepare").daemon().start(() -> prepare(root, race));
        }
        return null;
    }

    private boolean isWorthWaitingFor(double saving) {
        return saving > (started.getAsBoolean() ? COMPILE_NANOS : START_NANOS);
    }

    private void prepare(Packed root, Race race) {
        try {
            DeviceEngine gpu = open();
            if (gpu != null) {
                gpu.prepare(root);
            }
        } catch (DeclinedException e) {
            race.decline();
        } catch (WhirlException e) {
            giveUp(e);
        } finally {
            race.pay();
            starting = false;
            preparing.set(false);
            releaseIfClosed();
        }
    }

    private synchronized @Nullable DeviceEngine open() {
        if (device.get() == null && !cpuOnly.get()) {
            try {
                opener.get().ifPresentOrElse(device::set, this::close);
            } catch (DeclinedException e) {
                return null;
            } catch (WhirlException e) {
                giveUp(e);
            }
            releaseIfClosed();
        }
        return cpuOnly.get() ? null : device.get();
    }

    private void giveUp(WhirlException cause) {
        if (!cpuOnly.getAndSet(true)) {
            System.getLogger("dev.whirl").log(Level.WARNING, "{0}; Whirl goes on with the CPU", cause.getMessage());
            close();
        }
    }

    /** Jobs are of one kind when they have the same primitives and formats, and work within a factor of two. */
    private Race raceFor(Graph graph, double work) {
        List<Object> kind = new ArrayList<>(List.of(Math.getExponent(work)));
        for (Node node : graph.nodes()) {
            kind.add(node instanceof Packed packed ? packed.format() : node.getClass());
        }
        synchronized (races) {
            if (races.size() > KINDS_REMEMBERED) {
                races.remove(races.keySet().iterator().next());
            }
            return races.computeIfAbsent(kind, _ -> new Race());
        }
    }

    /** It does not wait for a device that is being opened or prepared; the thread that does that then closes it. */
    @Override
    public void close() {
        cpuOnly.set(true);
        releaseIfClosed();
    }

    private void releaseIfClosed() {
        DeviceEngine gpu = cpuOnly.get() && !preparing.get() ? device.getAndSet(null) : null;
        if (gpu != null) {
            gpu.close();
        }
    }
}
