package dev.whirl.engine;

import dev.whirl.Device;
import dev.whirl.EngineKind;
import dev.whirl.Engines;
import dev.whirl.Picture;
import dev.whirl.Report;
import dev.whirl.Result;
import dev.whirl.graph.Packed;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** Computes on the CPU, but reports the kind of device and the time that a test sets. */
final class FakeEngine implements DeviceEngine {
    final AtomicInteger runs = new AtomicInteger();
    volatile Duration time;
    volatile boolean computes = true;
    volatile int compilations;
    volatile Runnable beforeRun = () -> {};
    volatile Runnable beforePrepare = () -> {};
    volatile boolean prepared;
    volatile boolean closed;

    private final Device device;

    FakeEngine(EngineKind kind, Duration time) {
        this.device = new Device(kind, "fake", "none", "fake", kind != EngineKind.CPU);
        this.time = time;
    }

    @Override
    public Result run(Packed graph, Picture target) {
        runs.incrementAndGet();
        beforeRun.run();
        Picture picture = computes ? Engines.cpu().run(graph, target).picture() : target;
        return new Result(picture, new Report(device, Optional.empty(), time, 0, 0, 0, compilations));
    }

    @Override
    public boolean isPrepared(Packed graph) {
        return prepared;
    }

    @Override
    public void prepare(Packed graph) {
        beforePrepare.run();
        prepared = true;
    }

    @Override
    public void close() {
        closed = true;
    }
}
