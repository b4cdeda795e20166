package dev.whirl.samples.studio.model;

import dev.whirl.Engine;
import dev.whirl.EngineOptions;
import dev.whirl.Engines;
import org.jspecify.annotations.Nullable;

/** The engine that the device picker names. Choosing is instant; opening, which can be slow, waits for first use. */
public final class EngineSwitch implements AutoCloseable {
    private volatile EngineOptions chosen;
    private @Nullable EngineOptions opened;
    private @Nullable Engine engine;

    public EngineSwitch(EngineOptions first) {
        chosen = first;
    }

    public EngineOptions chosen() {
        return chosen;
    }

    public void choose(EngineOptions options) {
        chosen = options;
    }

    /** The chosen engine, with kernel timing on. The one chosen before it is closed. */
    public synchronized Engine engine() {
        EngineOptions wanted = chosen;
        if (engine == null || !wanted.equals(opened)) {
            close();
            engine = Engines.open(wanted.withProfile(true));
            opened = wanted;
        }
        return engine;
    }

    @Override
    public synchronized void close() {
        if (engine != null) {
            engine.close();
            engine = null;
        }
    }
}
