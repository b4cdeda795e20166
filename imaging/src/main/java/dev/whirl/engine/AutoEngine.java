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
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gives each run to the engine that will finish it first.
 *
 * <p>Starting a device and compiling cost far more than most runs, so work starts on the CPU. Once a kind of job has used
 * enough CPU time, a background thread prepares the GPU for it, and from then on measured times decide. Only a job that
 * would take the CPU longer than that preparation waits for it. After a device fault everything runs on the CPU.
 */
public final class AutoEngine implements Engine {
    private static final double START_NANOS = 2.5e9;
    private static final double COMPILE_NANOS = 0.5e9;
    private static final int KINDS_REMEMBERED = 512;

    private final Engine cpu;
    private final int threads;
    private final Supplier<Optional<DeviceEngine>> opener;
    private final Map<List<Object>, Race> races = new LinkedHashMap<>(16, 0.75f, true);
    private final AtomicBoolean preparing = new AtomicBoolean();
    private final AtomicBoolean cpuOnly = new AtomicBoolean();
    private volatile @Nullable DeviceEngine device;

    /** An engine over the CPU and the GPU, if any, that {@code opener} gives when one is first wanted. */
    public AutoEngine(Engine cpu, int threads, Supplier<Optional<DeviceEngine>> opener) {
        this.cpu = cpu;
        this.threads = threads;
        this.opener = opener;
    }

    @Override
    public Result run(Packed root, @Nullable Picture target) {
        if (cpuOnly.get()) {
            return cpu.run(root, target);
        }
        Graph graph = new Graph(root);
        double work = Cost.nanos(graph);
        Race race = raceFor(graph, work);
        DeviceEngine gpu = deviceFor(root, race, work);
        if (gpu != null) {
            try {
                return race.record(gpu.run(root, target), work);
            } catch (DeclinedException e) {
                race.decline();
            } catch (WhirlException e) {
                giveUp(e);
            }
        }
        return race.record(cpu.run(root, target), work);
    }

    @Override
    public void runSeries(int count, IntFunction<Packed> graphs, Consumer<Result> results) {
        AtomicInteger done = new AtomicInteger();
        DeviceEngine gpu =
                count > 0 && isWorthWaitingFor(count * Cost.nanos(new Graph(graphs.apply(0)))) ? open() : null;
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

    /** The device if it should run this job; otherwise null, perhaps after starting to prepare it. */
    private @Nullable DeviceEngine deviceFor(Packed root, Race race, double work) {
        DeviceEngine gpu = device;
        if (!race.deviceMayWin()) {
            return null;
        }
        if (gpu != null && gpu.isPrepared(root)) {
            return race.isDevicesTurn() ? gpu : null;
        }
        if (isWorthWaitingFor(work)) {
            return open();
        }
        if (race.isWorthPreparing() && preparing.compareAndSet(false, true)) {
            Thread.ofPlatform().name("whirl-prepare").daemon().start(() -> prepare(root, race));
        }
        return null;
    }

    private boolean isWorthWaitingFor(double work) {
        return work / threads > (device == null ? START_NANOS : COMPILE_NANOS);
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
            preparing.set(false);
        }
    }

    private synchronized @Nullable DeviceEngine open() {
        if (device == null && !cpuOnly.get()) {
            try {
                device = opener.get().orElse(null);
            } catch (DeclinedException e) {
                return null;
            } catch (WhirlException e) {
                giveUp(e);
            }
            cpuOnly.set(device == null);
        }
        return cpuOnly.get() ? null : device;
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

    @Override
    public synchronized void close() {
        cpuOnly.set(true);
        DeviceEngine gpu = device;
        if (gpu != null) {
            gpu.close();
        }
    }
}
