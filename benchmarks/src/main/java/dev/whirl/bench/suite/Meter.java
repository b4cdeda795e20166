package dev.whirl.bench.suite;

import dev.whirl.Engine;
import dev.whirl.Picture;
import dev.whirl.Report;
import dev.whirl.Result;
import dev.whirl.graph.Packed;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An engine for repeating one call: it writes each result over the last, as NPP does, and keeps the report. */
final class Meter implements Engine {
    private final Engine engine;
    private @Nullable Result last;

    Meter(Engine engine) {
        this.engine = engine;
    }

    @Override
    public Result run(Packed graph, @Nullable Picture target) {
        last = engine.run(graph, target != null || last == null ? target : last.picture());
        return last;
    }

    Report report() {
        return Objects.requireNonNull(last).report();
    }

    double kernelMillis() {
        return report().kernelTime().orElseThrow().toNanos() / 1e6;
    }
}
