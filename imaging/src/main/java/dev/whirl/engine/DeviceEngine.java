package dev.whirl.engine;

import dev.whirl.Engine;
import dev.whirl.graph.Packed;

/**
 * An engine that compiles a graph before it first runs it. A run that fails leaves the graph's pictures as they were, even
 * where one is also the target, so that another engine can start again.
 */
public interface DeviceEngine extends Engine {
    /** Whether running this graph now would compile nothing. */
    boolean isPrepared(Packed graph);

    /** Compiles a graph without reading its pictures, whose memory may be gone by then. */
    void prepare(Packed graph);
}
