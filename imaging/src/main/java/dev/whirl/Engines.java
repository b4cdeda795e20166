package dev.whirl;

import dev.whirl.cpu.CpuEngine;
import dev.whirl.engine.AutoEngine;
import dev.whirl.engine.Discovery;
import dev.whirl.graph.Packed;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Finds devices and opens engines. */
public final class Engines {
    private static final Engine CPU = new CpuEngine(Runtime.getRuntime().availableProcessors());
    private static final ThreadLocal<@Nullable Report> LAST_REPORT = new ThreadLocal<>();

    private static @Nullable Engine shared;

    private Engines() {}

    /**
     * Opens an engine of the caller's own; closing it gives back its device memory.
     *
     * @throws WhirlException if a TornadoVM device was asked for and cannot be had; the message says what to do
     */
    public static Engine open(EngineOptions options) {
        return switch (options.kind()) {
            case CPU -> new CpuEngine(options.threads());
            case TORNADO -> Discovery.open(options);
            case AUTO ->
                new AutoEngine(
                        CpuEngine::new, options.threads(), () -> Discovery.openGpu(options), Discovery::isStarted);
        };
    }

    /** The CPU engine, on all cores. It needs no closing. */
    public static Engine cpu() {
        return CPU;
    }

    /**
     * The engine behind {@link ImageOps} and {@link Pipeline#apply}: {@link EngineOptions#fromSystemProperties}, read at
     * first use. Closing it does nothing.
     */
    public static synchronized Engine shared() {
        if (shared == null) {
            shared = new Shared(open(EngineOptions.fromSystemProperties()));
        }
        return shared;
    }

    /** What ran in this thread's latest call on the {@link #shared} engine. */
    public static Optional<Report> lastReport() {
        return Optional.ofNullable(LAST_REPORT.get());
    }

    /** The CPU, then every TornadoVM device. The first call starts TornadoVM, if it is there. */
    public static List<Device> devices() {
        List<Device> devices =
                new ArrayList<>(List.of(CpuEngine.device(Runtime.getRuntime().availableProcessors())));
        devices.addAll(Discovery.devices());
        return List.copyOf(devices);
    }

    /** Why no GPU can be used and what to do about it; empty if one can. */
    public static Optional<String> whyNoGpu() {
        return Discovery.whyNoGpu();
    }

    private record Shared(Engine engine) implements Engine {
        @Override
        public Result run(Packed graph, @Nullable Picture target) {
            return remembered(engine.run(graph, target));
        }

        @Override
        public void runSeries(int count, IntFunction<Packed> graphs, Consumer<Result> results) {
            engine.runSeries(count, graphs, result -> results.accept(remembered(result)));
        }

        private static Result remembered(Result result) {
            LAST_REPORT.set(result.report());
            return result;
        }
    }
}
